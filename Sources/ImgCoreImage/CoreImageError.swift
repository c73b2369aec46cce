import Foundation
import ImgDSL

/// Why a filter gave no image, or a context no pixels. Core Image would log such a thing, or end the program.
public struct CoreImageError: LocalizedError, Hashable, CustomStringConvertible {
  /// The cause, and a way to put it right if one is known.
  public let description: String

  /// The same as ``description``.
  public var errorDescription: String? { description }

  init(_ message: String, hint: String? = nil) {
    self.init(ImageError(.invalidArgument, message, hint: hint))
  }

  init(_ error: ImageError) { description = error.description }
}
