import ImgDSL
import ImgSystem
import ImgWorkbench

/// The picture that recipes are tried on.
struct Picture: Sendable {
  struct Description: Encodable, Sendable {
    let name: String
    /// Set if it can be written too.
    let format: String?
    var facts: [String]
  }

  let frames: Animation
  var description: Description
  /// For a file on the command line, which is opened again when it changes.
  var origin: (path: String, stamp: [Int]?)?

  init(canvas: Image) {
    frames = Animation(canvas)
    description = Description(name: "canvas", format: nil, facts: ["\(canvas.width) × \(canvas.height)"])
  }

  init(path: String, options: ReadOptions) throws(ImageError) {
    let stamp = Self.stamp(of: path)
    try self.init(PictureFile(path: path, options: options, for: .frames))
    origin = (path, stamp)
  }

  init(_ file: PictureFile) throws(ImageError) {
    frames = try file.chosenFrames()
    let facts = [
      "\(file.size.width) × \(file.size.height)", file.format.title,
      frames.frameCount > 1 ? frames.frameCount.counted("frame") : nil, file.artist, file.copyright,
    ]
    description = Description(
      name: FilePath(file.name).name, format: OutputFormat.all.first { $0.name == file.format.name }?.name,
      facts: facts.compactMap { $0.map { String($0.prefix(200)) } })
  }

  static func stamp(of path: String) -> [Int]? {
    (try? FilePath(path).status()).flatMap { $0.kind == .regular ? $0.stamp : nil }
  }
}
