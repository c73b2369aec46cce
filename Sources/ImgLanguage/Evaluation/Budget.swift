import ImgSyntax

/// The work that one walk has done, to be held against `EvaluationLimits`.
struct Budget {
  var steps = 0
  /// A filter counts as a node even if it changed nothing.
  var filtersApplied = 0
  /// The operations in the `map` or `warp` that is being compiled.
  var pixelOperations = 0
  /// The steps that a check has spent inside calls.
  var stepsFollowed = 0
  /// How often an `if`, an `and`, an `or` or a `where` has had a say in what is evaluated.
  var decisions = 0
  /// Expressions within expressions, across calls.
  var depth = 0
  /// The check adds this up, so that a recipe that is bound to pass a limit is refused at once, and not after seconds
  /// of trying.
  var certainCost = Cost()
  var forecast = GraphForecast()
}

/// The least work that a run must do.
struct Cost: Sendable {
  /// Far past every limit, and small enough to multiply by a number of turns.
  private static let ceiling = 1 << 32
  /// Leaving out further places only makes the cost too low, and keeps adding costs quick.
  private static let mostPlaces = 256

  var steps = 0
  private(set) var filters = 0
  /// How many of the filters are called from each place.
  private(set) var calls: [SourceLocation: Int] = [:]

  mutating func addFilter(at location: SourceLocation) {
    filters += 1
    add(calls: 1, at: location)
  }

  mutating func add(_ other: Cost, times count: Int = 1) {
    steps = min(steps + other.steps * count, Self.ceiling)
    filters = min(filters + other.filters * count, Self.ceiling)
    for (location, calls) in other.calls { add(calls: calls * count, at: location) }
  }

  private mutating func add(calls count: Int, at location: SourceLocation) {
    guard let known = calls[location] ?? (calls.count < Self.mostPlaces ? 0 : nil) else { return }
    calls[location] = min(known + count, EvaluationLimits.nodes)
  }
}
