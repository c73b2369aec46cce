import ImgSystem

extension ImageFormat {
  /// In the order of messages. The first whose signature matches a file reads it.
  private static let list = Locked<[ImageFormat]>([
    .png, .jpeg, .webp, .avif, .heic, .jpegXL, .gif, .svg, .tiff, .raw, .exr, .bmp, .ico, .pbm, .pam, .pfm,
    .ppm, .pgm,
  ])

  /// Adds a format to the list while the program runs.
  static func register(_ format: ImageFormat) { list.withLock { $0.append(format) } }

  /// Includes those that imgdsl only recognises.
  package static var known: [ImageFormat] { list.withLock { $0 } }
  package static var readable: [ImageFormat] { known.filter(\.isReadable) }
  package static var writable: [ImageFormat] { known.filter(\.isWritable) }
  /// Those that imgdsl reads or writes, given their libraries.
  package static var supported: [ImageFormat] { known.filter { $0.isReadable || $0.isWritable } }
  package static var builtIn: [ImageFormat] { supported.filter(\.isBuiltIn) }

  /// The known format with a name or an extension, in any case.
  package init?(name: String) {
    let name = name.lowercased()
    guard let format = Self.known.first(where: { $0.name == name || $0.extensions.contains(name) }) else {
      return nil
    }
    self = format
  }

  /// The known format that a path's extension names.
  package init?(path: String) {
    guard let dot = path.utf8.lastIndex(of: UInt8(ascii: ".")) else { return nil }
    self.init(name: String(decoding: path.utf8[dot...].dropFirst(), as: UTF8.self))
  }

  /// When a batch takes the file at a path from a folder.
  package static func folderRule(path: String) -> FolderRule? {
    ImageFormat(path: path).map { format in
      format.laterExtensions.contains { path.lowercased().hasSuffix("." + $0) }
        ? .unlessColliding : format.folderRule
    }
  }

  /// The format that a path's extension names, if imgdsl writes it.
  package static func writable(path: String) -> ImageFormat? {
    ImageFormat(path: path).flatMap { $0.isWritable ? $0 : nil }
  }

  /// The formats to suggest to someone who asks a lossy one to be lossless.
  package static var losslessAlternatives: [ImageFormat] {
    [.png, .webp, .tiff]
  }
}

extension [ImageFormat] {
  /// Such as "PNG, WebP or TIFF".
  package func titles(joinedBy conjunction: String) -> String {
    guard count > 1, let last else { return first?.description ?? "" }
    return dropLast().map(\.description).joined(separator: ", ") + " \(conjunction) \(last)"
  }
}
