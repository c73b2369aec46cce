import ImgCodecs
import ImgPixels

extension Image {
  /// A frame of an animated file.
  struct FileFrame: Sendable {
    let file: ImageFile
    let index: Int
    let fingerprint: Fingerprint
  }

  init(frame index: Int, of file: ImageFile, at path: String, options: ReadOptions) {
    let image = Image(file.frame(at: index), at: path, options: options)
    var origin = image.origin
    origin.frame = FileFrame(file: file, index: index, fingerprint: image.graph.fingerprint)
    self.init(image.graph, origin: origin, warnings: image.warnings)
  }

  /// The frame that it was made from, if nothing has been done to that.
  var untouchedFrame: FileFrame? { origin.frame.flatMap { $0.fingerprint == graph.fingerprint ? $0 : nil } }
}

extension ReadOptions {
  /// For a file that may be an animation.
  package var animationOptions: ImageFile.Options {
    var options = fileOptions
    options.takesAnimation = true
    return options
  }
}
