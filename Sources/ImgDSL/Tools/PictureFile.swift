import ImgCodecs
import ImgPixels
import ImgSystem

/// An open picture file, and what its header says.
package struct PictureFile: Sendable {
  package let file: ImageFile
  private let options: ReadOptions
  /// Empty if it was read from a descriptor.
  private let path: String

  /// - Parameters:
  ///   - path: The file, or what messages call `descriptor`.
  ///   - descriptor: Read in place of the path.
  ///   - options: How to read it, and what a recipe loads for it.
  ///   - stillIgnoresFrame: Whether the frame may be meant for another file.
  ///   - identity: Stands for its content in fingerprints.
  package init(
    path: String, from descriptor: FileDescriptor? = nil, options: ReadOptions,
    stillIgnoresFrame: Bool = false, identity: Fingerprint? = nil
  ) throws(ImageError) {
    var fileOptions = options.fileOptions
    fileOptions.stillIgnoresFrame = stillIgnoresFrame
    fileOptions.identity = identity
    self.options = options
    self.path = descriptor == nil ? path : ""
    file = try ImageError.reading {
      try descriptor.map { try ImageFile(descriptor: $0, name: path, options: fileOptions) }
        ?? ImageFile(path: path, options: fileOptions)
    }
  }

  /// Whether the file at `path` starts as a picture that imgdsl reads.
  package static func isPicture(at path: String) -> Bool { ImageFile.format(ofFileAt: path) != nil }

  /// Whether the path ends as a picture's does.
  package static func isPictureName(_ path: String) -> Bool { ImageFormat(path: path) != nil }

  package var image: Image { Image(file, at: path, options: options) }

  package var name: String { file.name }
  package var byteCount: Int { file.byteCount }
  package var format: (name: String, title: String) { (file.format.name, file.format.description) }
  /// How the pixels are stored, in words such as "interlaced".
  package var traits: [String] { file.traits }
  /// Upright, as a recipe sees it.
  package var size: (width: Int, height: Int) { (file.uprightWidth, file.uprightHeight) }
  /// Such as "RGBA" or "CMYK".
  package var channels: String { file.isCMYK ? "CMYK" : file.raster.layout.name }
  package var hasAlpha: Bool { file.raster.layout.hasAlpha }
  package var bitsPerSample: Int { file.bitsPerSample }
  package var colorDescription: String { file.colorDescription }
  /// As in EXIF, where 1 is upright.
  package var orientation: Int { file.orientation.rawValue }
  package var frameCount: Int { file.frameCount }
  /// Pixels per inch.
  package var density: (x: Double, y: Double)? { file.metadata.density.map { ($0.x, $0.y) } }
  package var artist: String? { file.metadata.artist }
  package var copyright: String? { file.metadata.copyright }
  package var captureTime: String? { file.metadata.captureTime }
  package var hasLocation: Bool { file.metadata.hasLocation }
  package var warnings: [String] { file.warnings }
}

extension ChannelLayout {
  var name: String { isGray ? (hasAlpha ? "gray+alpha" : "gray") : (hasAlpha ? "RGBA" : "RGB") }
}
