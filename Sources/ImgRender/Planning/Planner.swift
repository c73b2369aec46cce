/// Works out what each node must supply, and which nodes to store, in one pass from the outputs to the sources.
struct Planner {
  /// Up to this many operations a pixel, recomputing a node costs about what loading it would.
  static let cheapCost: Int = 24
  /// Nested frames run by recursion, so a store starts afresh past the first depth, and the second is an error.
  static let usualDepth: Int = 16
  private static let greatestDepth: Int = 64
  private static let memberLimit: Int = 2_000_000
  /// A picture that is never held whole takes only time, so a low limit on pixels does not apply to it.
  private static let leastComputedPixelLimit: Int = 1_000_000_000

  let options: RenderOptions
  let cache: RenderCache
  let budget: PlanBudget
  /// Sources that measuring has decoded, and the bytes of further ones that this render may add.
  private let held: RenderCache
  private var roomToHold: Int
  /// If it is set, the cache is to take this and nothing else.
  let kept: SharedWork?
  private let plan = Plan()
  private var uses: [Fingerprint: [Use]] = [:]
  private(set) var costs: [Fingerprint: Int] = [:]
  private(set) var checkpoints: Set<Fingerprint>
  private var sources: [Fingerprint: SourceStore] = [:]
  private var storeFrames: [(store: TileStore, frame: Frame)] = []
  private(set) var largestSourceArea = 0
  private var memberCount = 0

  static func plan(
    _ targets: [RenderTarget], options: RenderOptions, cache: RenderCache, held: RenderCache,
    holdsSources: Bool, kept: SharedWork?, budget: PlanBudget
  ) throws(RenderError) -> Plan {
    var planner = Planner(
      options: options, cache: cache, held: held, holdsSources: holdsSources, kept: kept, budget: budget)
    try planner.run(targets)
    return planner.plan
  }

  private init(
    options: RenderOptions, cache: RenderCache, held: RenderCache, holdsSources: Bool, kept: SharedWork?,
    budget: PlanBudget
  ) {
    (self.held, self.kept, checkpoints) = (held, kept, kept?.nodes ?? [])
    roomToHold = holdsSources ? held.limit - held.byteCount : 0
    self.options = options
    self.budget = budget
    self.cache = cache
  }

  private mutating func run(_ targets: [RenderTarget]) throws(RenderError) {
    let ends = targets.map(\.root)
    let roots = ends.map(\.node)
    let nodes = Node.sorted(roots)
    plan.nodeCount = nodes.count
    for node in nodes { survey(node) }
    plan.outputs = zip(targets, ends).map { target, end in
      Output(
        target, appliesCurve: end.lacksCurve,
        tile: options.chosenTile ?? .fitting(end.node, over: target.region) ?? .usual)
    }
    var frames: [Frame] = []
    for (output, root) in zip(plan.outputs, roots) {
      let use = Self.start(over: output.target.region, tile: output.tile)
      add(use, to: root)
      frames.append(use.frame)
      try budget.charge(rows: output.stepCount)
      markCheckpoints(of: output.target)
    }
    for node in nodes.reversed() { try place(node) }
    for (output, frame) in zip(plan.outputs, frames) { output.program = try compile(frame) }
    for (store, frame) in storeFrames { store.program = try compile(frame) }
  }

  private func compile(_ frame: Frame) throws(RenderError) -> TileProgram {
    let program = try TileProgram(frame, budget: budget)
    let (scratch, limit) = (max(program.scratchByteCount(for: frame.tile), 1), options.workingLimit)
    guard scratch <= limit else { throw .scratchTooLarge(byteCount: scratch, limit: limit) }
    let tileCount = frame.stageArea / max(frame.tile.area, 1)
    if tileCount > limit / scratch { plan.threadLimit = min(plan.threadLimit, limit / scratch) }
    return program
  }

  private mutating func survey(_ node: Node) {
    var cost = node.inputs.reduce(0) { $0 + costs[$1.fingerprint, default: 0] }
    switch node.operation {
    case .source(let source):
      largestSourceArea = max(largestSourceArea, source.extent.area)
      cost = 4
    case .kernel(let kernel) where node.inputs.indices.allSatisfy(kernel.isPointwise):
      for case .operation(let operation, _, _, _) in kernel.instructions { cost += operation.cost }
      for case .lookup in kernel.instructions { cost += 8 }
    case .translate, .orient, .extend:
      cost += 1
    default:
      cost = .max
    }
    costs[node.fingerprint] = min(cost, Self.cheapCost + 1)
  }

  /// The result and what entered its last step are worth keeping: the next render often changes only that step.
  private mutating func markCheckpoints(of target: RenderTarget) {
    guard cache.limit > 0, kept == nil else { return }
    for var node in [target.image.node, target.image.stepInput].compactMap({ $0 }) + target.keeps.map(\.node)
    {
      while node.onlyMovesPixels { node = node.inputs[0] }
      checkpoints.insert(node.fingerprint)
      // It counts as used even if a later node is cached too.
      _ = cache.tiles(of: node.fingerprint)
    }
  }

  private static func start(over region: PixelRect, tile: PixelRect) -> Use {
    let probe = region.middle(width: tile.width, height: tile.height)
    return Use(frame: Frame(region: region, tile: probe), region: region, probe: probe)
  }

  private mutating func add(_ use: Use, to node: Node) {
    guard let index = uses[node.fingerprint]?.lastIndex(where: { $0.frame === use.frame }),
      var known = uses[node.fingerprint]?[index]
    else { return uses[node.fingerprint, default: []].append(use) }
    known.region = known.region.union(use.region)
    known.probe = known.probe.union(use.probe)
    uses[node.fingerprint]?[index] = known
  }

  private mutating func place(_ node: Node) throws(RenderError) {
    // A node that only cached nodes read has no uses.
    guard let wanted = uses.removeValue(forKey: node.fingerprint) else { return }
    memberCount += wanted.count
    guard memberCount <= Self.memberLimit, wanted.count <= 4096 else { throw .tooComplex }
    try budget.charge(passes: wanted.count)
    if case .source(let source) = node.operation {
      let store = store(for: source)
      for use in wanted {
        store.include(use.region)
        use.frame.members.append(.unpacked(node, source, store))
      }
    } else if let store = try store(for: node, wanted.filter { !$0.region.isEmpty }) {
      plan.stores.append(store)
      for use in wanted { use.frame.members.append(.loaded(store)) }
      guard !store.missingRegion.isEmpty else { return }
      let use = Self.start(over: store.missingRegion, tile: store.grid.cell)
      storeFrames.append((store, use.frame))
      try compute(node, for: use)
    } else {
      for use in wanted { try compute(node, for: use) }
    }
  }

  private mutating func compute(_ node: Node, for use: Use) throws(RenderError) {
    guard use.frame.depth <= Self.greatestDepth else { throw .tooComplex }
    if !use.frame.isSparse {
      try checkSize(of: use.region, limit: max(options.maximumPixels, Self.leastComputedPixelLimit))
    }
    try budget.charge(computing: node, over: use.region)
    var nested: [Int: Frame] = [:]
    for (index, input) in node.inputs.enumerated() {
      let isSampled = node.samples(input: index)
      if !node.sharesCoordinates(withInput: index, over: use.region) {
        nested[index] = Frame(inside: use.frame, isSparse: isSampled, isTurned: node.turnsRows)
      }
      let passed = Use(
        frame: nested[index] ?? use.frame, region: node.region(ofInput: index, for: use.region),
        probe: isSampled ? .empty : node.region(ofInput: index, for: use.probe))
      add(passed, to: input)
    }
    use.frame.members.append(.computed(node, region: use.region, nested: nested))
  }

  private mutating func store(for source: Source) -> SourceStore {
    let key = source.rows.fingerprint
    if let known = sources[key] { return known }
    let (byteCount, cached) = (source.rows.raster.byteCount, cache.bands(of: key) ?? held.bands(of: key))
    let isHeld = cached == nil && byteCount <= roomToHold
    if isHeld { roomToHold -= byteCount }
    let fits = byteCount <= min(cache.limit, options.memoryLimit) / 2 && kept?.sources.contains(key) != false
    let store = SourceStore(source, cached: cached, isKept: fits || isHeld)
    sources[key] = store
    plan.sources.append(store)
    return store
  }
}
