import ImgSystem

/// Why the renderer gave up. Sources and sinks throw their own errors, which pass through.
package enum RenderError: RemediableError, Equatable, CustomStringConvertible {
  case cancelled
  /// A picture on the way to the result has too many pixels.
  case tooManyPixels(width: Int, height: Int, limit: Int)
  /// A step needs too much in one piece.
  case outOfMemory(byteCount: Int)
  /// The plan and the schedule would take more than this many bytes.
  case planTooLarge(limit: Int)
  /// One tile would take too many bytes of scratch space.
  case scratchTooLarge(byteCount: Int, limit: Int)
  /// Steps that cannot be stored, because they are infinite, feed each other too often.
  case tooComplex
  case temporaryFile(SystemError)

  package var remedy: Remedy? {
    switch self {
    case .tooManyPixels(_, _, let limit): .raiseRenderPixelLimit(limit)
    case .outOfMemory(..<(64 << 20)): .useLessMemory
    case .outOfMemory, .planTooLarge, .scratchTooLarge: .raiseMemoryLimit
    case .temporaryFile: .avoidTemporaryFile
    case .cancelled, .tooComplex: nil
    }
  }

  package var description: String {
    switch self {
    case .cancelled:
      "cancelled"
    case .tooManyPixels(let width, let height, let limit):
      "the recipe needs a picture of \(width) x \(height) pixels on the way to its result, "
        + "and the limit is \(limit) in all"
    case .outOfMemory(..<(64 << 20)):
      "the system has no more memory to give"
    case .outOfMemory(let byteCount):
      "a step needs \(byteCount >> 20) MB of memory in one piece (make the picture or the radius smaller)"
    case .planTooLarge(let limit):
      "the recipe has so many steps for a picture of this size that its plan passes the memory limit of \(limit >> 20) MB"
    case .scratchTooLarge(let byteCount, let limit):
      "a step needs \(byteCount >> 20) MB of scratch space for one tile, and the memory limit is \(limit >> 20) MB"
    case .tooComplex:
      "the recipe has too many steps for a picture of this size (crop infinite images early, and repeat less)"
    case .temporaryFile(let error):
      "cannot use a temporary file for what does not fit in memory: \(error)"
    }
  }
}
