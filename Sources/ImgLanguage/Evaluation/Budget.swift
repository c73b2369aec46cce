/// The work that one walk has done, to be held against `EvaluationLimits`.
struct Budget {
  var steps = 0
  /// A filter counts as a node even if it changed nothing.
  var filtersApplied = 0
  /// The operations in the `map` or `warp` that is being compiled.
  var pixelOperations = 0
  /// The steps that a check has spent inside calls.
  var stepsFollowed = 0
  /// Expressions within expressions, across calls.
  var depth = 0
  /// The check adds this up, so that a recipe that is bound to pass a limit is refused at once, and not after seconds
  /// of trying.
  var certainCost = Cost()
}

/// The least work that a run must do.
struct Cost: Sendable {
  /// Far past every limit, and small enough to multiply by a number of turns.
  private static let ceiling = 1 << 32

  var steps = 0
  var filters = 0

  mutating func add(_ other: Cost, times count: Int = 1) {
    steps = min(steps + other.steps * count, Self.ceiling)
    filters = min(filters + other.filters * count, Self.ceiling)
  }
}
