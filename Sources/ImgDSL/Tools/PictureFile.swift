import ImgCodecs
import ImgPixels
import ImgSystem

/// An open picture file, and what its header says.
package struct PictureFile: Sendable {
  package let file: ImageFile
  private let options: ReadOptions
  /// Empty if it was read from a descriptor.
  private let path: String

  /// What a file is opened for, which decides what its options' frame means.
  package enum Use {
    /// One picture: a file of several is refused without a frame, and a still has only frame 0.
    case picture
    /// All the frames of an animation, or else the one that is chosen.
    case frames
    /// The same, but the frame may be one that the recipe makes, or be meant for a file that it loads.
    case input(of: Recipe)
  }

  /// - Parameters:
  ///   - path: The file, or what messages call `descriptor`.
  ///   - descriptor: Read in place of the path.
  ///   - keepsName: Whether a recipe is told the path's name even then.
  ///   - options: How to read it, and what a recipe loads for it.
  ///   - use: What it is for.
  ///   - identity: Stands for its content in fingerprints.
  package init(
    path: String, from descriptor: FileDescriptor? = nil, keepsName: Bool = false, options: ReadOptions,
    for use: Use = .picture,
    identity: Fingerprint? = nil
  ) throws(ImageError) {
    var fileOptions = options.animationOptions
    switch use {
    case .picture: fileOptions.takesAnimation = false
    case .frames: break
    case .input(let recipe):
      fileOptions.stillIgnoresFrame = recipe.mayLoadPictures || recipe.animates
      fileOptions.animationIgnoresFrame = recipe.animates
    }
    fileOptions.identity = identity
    self.options = options
    self.path = descriptor == nil || keepsName ? path : ""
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

  /// All of its frames, or if it is not an animation its one picture.
  package func animation() throws(ImageError) -> Animation {
    try Animation(file, at: path, options: options, isWhole: true)
  }

  /// The same, unless it was opened at a frame.
  package func chosenFrames() throws(ImageError) -> Animation {
    try Animation(file, at: path, options: options, isWhole: options.frame == nil)
  }

  /// Set if it is an animation.
  package var timeline: Timeline? { file.timeline }
  package var playback: Playback? { timeline.map(Playback.init) }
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
