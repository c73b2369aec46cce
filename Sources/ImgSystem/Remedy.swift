/// A setting that would have avoided an error. The command words it as a flag, and the library as a property.
package enum Remedy: Hashable, Sendable {
  /// The limit is on pictures that are read, or that a filter makes.
  case raisePixelLimit(Int)
  /// The limit is on what one render computes.
  case raiseRenderPixelLimit(Int)
  case raiseMemoryLimit
  /// The system refused memory that the limit would have allowed.
  case useLessMemory
  /// The temporary file could not be used.
  case avoidTemporaryFile
  case raiseTimeLimit(seconds: Double)
  case chooseFrame(count: Int)
  /// An animation was opened as a still.
  case readAnimation(frameCount: Int)
  /// The output's format holds no animation, and those that are listed do.
  case writeAnimation(frameCount: Int, formats: String)
  case readStream
  case dropMetadata
  case chooseBackground
  /// A batch takes files of these formats from folders only if asked.
  case includeFormats([String])
}

/// An error that a setting may have caused.
package protocol RemediableError: Error {
  var remedy: Remedy? { get }
}
