import ImgFilters

/// All that a check or an evaluation gets from outside the recipe: files, measurements, limits and a reason to stop.
///
/// Paths are absolute, or start from the working folder. The host is called on another thread while its owner waits.
package protocol EvaluationHost: FilterEnvironment {
  /// The bytes of an imported file. It need not read more than one past `SyntaxLimits.sourceBytes`.
  func contents(ofRecipeAt path: String) throws -> [UInt8]
  /// A name that is the same for every path to one file, such as its real path.
  func identity(ofRecipeAt path: String) -> String
  /// The value of each, from as few renders as may be.
  func values(of measurements: [Measurement]) throws -> [Argument]
  /// Below 1, the evaluation also makes a miniature of each picture at this scale.
  var previewScale: Double { get }
  /// The frame that is being made.
  var moment: Moment { get }
  /// Once it is true, the evaluation soon ends with an error.
  var isCancelled: Bool { get }
  /// The most memory that the graph may take, with its tables.
  var graphByteLimit: Int { get }
}

extension EvaluationHost {
  package func values(of measurements: [Measurement]) throws -> [Argument] {
    throw FilterError("this measures pixels, which cannot be computed here")
  }

  package var previewScale: Double { 1 }
  package var moment: Moment { .still }
  package var isCancelled: Bool { false }
  package var graphByteLimit: Int { WorkingMemory.defaultLimit }
}

/// Built-in modules can still be imported.
extension SealedEnvironment: EvaluationHost {
  package func contents(ofRecipeAt path: String) throws -> [UInt8] {
    throw FilterError("no file can be read here")
  }

  package func identity(ofRecipeAt path: String) -> String { path }
}
