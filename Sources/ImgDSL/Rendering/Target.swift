import ImgCodecs
import ImgSystem

/// Where a picture goes, and in what format.
package struct Target: Sendable {
  package let destination: ImageWriter.Destination
  package let format: ImageFormat

  package init(destination: ImageWriter.Destination, format: ImageFormat) {
    self.destination = destination
    self.format = format
  }

  /// Without a format, the extension decides.
  package init(path: String, format: ImageFormat?) throws(ImageError) {
    guard let format = format ?? .writable(path: path) else {
      let endings = ImageFormat.writable.filter(\.isBuiltIn).map { "." + $0.extensions[0] }.joined(
        separator: ", ")
      throw ImageError(
        .invalidArgument, "\(path): its extension names no format that imgdsl writes",
        hint: "use one of \(endings), or name the format")
    }
    self.init(destination: .path(path), format: format)
  }

  package var name: String { destination.name }

  /// Refuses several frames, unless the format holds them.
  package func checkHolds(frameCount: Int) throws(ImageError) {
    guard frameCount > 1, !format.holdsAnimation else { return }
    throw ImageError(
      .unwritableOutput, describing: FileError(name: name, problem: .holdsOneFrame(format, count: frameCount))
    )
  }

  /// Whether both write one file, however its folder is spelled.
  package func isSameFile(as other: Target) -> Bool {
    guard case .path(let path) = destination, case .path(let otherPath) = other.destination else {
      return destination == other.destination
    }
    return FilePath(path).canonical == FilePath(otherPath).canonical
  }
}
