import ImgSyntax

/// How much work a recipe may ask for. Each limit has an error that names it.
package enum EvaluationLimits {
  package static let steps: Int = 10_000_000
  package static let nodes: Int = 100_000
  /// Calls within calls, and imports within imports.
  package static let calls: Int = SyntaxLimits.nesting
  package static let textBytes: Int = 1 << 20
  package static let listSize: Int = 1_000_000
  package static let measurements: Int = 10_000
  /// Measurements that each need the one before.
  package static let measuringRounds: Int = 200
  package static let outputs: Int = 100_000

  /// Expressions within expressions, across calls. `LargeStack` has room for this many.
  static let depth: Int = 3000
  /// These take far more time and memory than a sum, so they count as more steps.
  static let stepsPerElement: Int = 4
  static let stepsPerTurn: Int = 4
  static let stepsPerFilter: Int = 40
  static let stepsPerPixelOperation: Int = 10
  /// A forecast can be wrong, so it refuses nothing until the graph has taken about half a second to build.
  static let bytesBeforeForecast: Int = 24 << 20
  /// The static check follows calls into `def`s for so many steps. Then it goes by what each is known to give.
  static let stepsFollowedByCheck: Int = 20_000
}
