/// Every row of work of a render, in an order in which each comes after what it reads.
///
/// A row is put in only when an output is about to need it, and is freed after its last reader. So stores roll
/// down the picture where the graph allows, hold all of it where it does not, and nothing is ever missing.
struct Schedule {
  /// How far past the first unfinished step a worker may look.
  static let window: Int = 64

  struct Step {
    let stage: any Stage
    let row: Int
    /// The steps that it waits for, but for those too far back to be unfinished.
    var dependencies: [Int]
    /// The last step that reads it.
    var lastReader: Int
  }

  private(set) var steps: [Step] = []
  /// For each stage, the step of each of its rows that has one.
  private var positions: [ObjectIdentifier: [Int: Int]] = [:]
  private let budget: PlanBudget

  init(_ plan: Plan, budget: PlanBudget) throws(RenderError) {
    self.budget = budget
    // Outputs advance together, so that what they share is freed early.
    let goals = plan.outputs.flatMap { output in
      let (writer, count) = (output.makeWriter(), output.bandCount)
      return (0..<count).map { (stage: writer, row: $0, progress: Double($0 + 1) / Double(count)) }
    }
    for goal in goals.sorted(by: { $0.progress < $1.progress }) { try add(goal.stage, row: goal.row) }
    // A source that is not read by regions checks its file at its end.
    for source in plan.sources where !source.isCached {
      try add(source, row: source.decodedBands.upperBound - 1)
    }
  }

  private mutating func add(_ goal: any Stage, row: Int) throws(RenderError) {
    struct Visit {
      let stage: any Stage
      let row: Int
      let needs: [Need]
      var needIndex = 0
      var offset = 0
      var dependencies: [Int] = []
    }
    guard positions[ObjectIdentifier(goal)]?[row] == nil else { return }
    var visits = [Visit(stage: goal, row: row, needs: goal.needs(ofRow: row))]
    while let top = visits.indices.last {
      guard visits[top].needIndex < visits[top].needs.count else {
        let visit = visits.removeLast()
        try append(visit.stage, row: visit.row, dependencies: visit.dependencies)
        continue
      }
      let need = visits[top].needs[visits[top].needIndex]
      let row = need.rows.lowerBound + visits[top].offset
      if row >= need.rows.upperBound {
        try budget.checkCancellation()
        visits[top].needIndex += 1
        visits[top].offset = 0
      } else if let position = positions[ObjectIdentifier(need.stage)]?[row] {
        visits[top].dependencies.append(need.readsPixels ? position : ~position)
        visits[top].offset += 1
      } else {
        visits.append(Visit(stage: need.stage, row: row, needs: need.stage.needs(ofRow: row)))
      }
    }
  }

  /// A dependency that is only waited for, and not read, comes with its bits inverted.
  private mutating func append(_ stage: any Stage, row: Int, dependencies: [Int]) throws(RenderError) {
    let position = steps.count
    try budget.checkCancellation()
    for dependency in dependencies where dependency >= 0 { steps[dependency].lastReader = position }
    let recent = dependencies.map { $0 < 0 ? ~$0 : $0 }.filter { $0 >= position - Self.window }
    // The planner has charged for the step, with a few dependencies.
    try budget.charge(bytes: 8 * max(recent.count - 8, 0))
    steps.append(Step(stage: stage, row: row, dependencies: recent, lastReader: position))
    positions[ObjectIdentifier(stage), default: [:]][row] = position
  }

  /// The most bytes that stores hold at once when the steps run in order.
  var peakByteCount: Int {
    var freed = [Int](repeating: 0, count: steps.count)
    var (held, peak) = (0, 0)
    for (position, step) in steps.enumerated() {
      let size = step.stage.byteCount(ofRow: step.row)
      freed[step.lastReader] += size
      held += size
      peak = max(peak, held)
      held -= freed[position]
    }
    return peak
  }
}
