import ImgSystem

/// Why a filter could not be applied.
package struct FilterError: RemediableError, Sendable {
  package var message: String
  package var hint: String?
  package var remedy: Remedy?
  /// The position in the signature of the parameter at fault, if one is.
  package var parameterIndex: Int?
  /// Whether a picture of another size might not cause it. Checking on a stand-in passes over these.
  package var dependsOnSize: Bool
  /// Whether the argument is of the wrong kind, which is an error even in a branch that is not taken.
  package var isMismatch: Bool = false
  /// The failure behind it, such as a file that could not be read.
  package var underlying: (any Error)?

  package init(
    _ message: String, hint: String? = nil, remedy: Remedy? = nil, dependsOnSize: Bool = false,
    underlying: (any Error)? = nil
  ) {
    self.message = message
    self.hint = hint
    self.remedy = remedy ?? (underlying as? any RemediableError)?.remedy
    self.dependsOnSize = dependsOnSize
    self.underlying = underlying
  }

  static func infinite(needing need: String) -> FilterError {
    FilterError(
      "\(need), but the image is infinite",
      hint: "crop it first: CICrop(inputRectangle: [x, y, width, height])")
  }
}
