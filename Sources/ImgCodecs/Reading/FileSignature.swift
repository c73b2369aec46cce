/// Tells from its first bytes what a file is.
package enum FileSignature {
  /// How many bytes the tests look at.
  static let length: Int = 1024

  /// The format that reads a file, looking as far into it as is needed.
  static func format(of source: ByteSource) throws(FileProblem) -> ImageFormat {
    let start = try source.bytes(at: 0, count: length)
    if let format = ImageFormat.readable.first(where: { $0.hasDeepSignature?(start, source) == true }) {
      return format
    }
    return try format(of: start)
  }

  /// The format that reads a file, by its first bytes alone.
  static func format(of bytes: [UInt8]) throws(FileProblem) -> ImageFormat {
    let start = Array(bytes.prefix(length))
    guard let format = ImageFormat.readable.first(where: { $0.hasSignature(start) }) else {
      throw .notAnImage(kind(of: start))
    }
    return format
  }

  /// A phrase such as "a PNG picture" or "a text file".
  static func kind(of bytes: [UInt8]) -> String? {
    let start = Array(bytes.prefix(length))
    return ImageFormat.known.first { $0.hasSignature(start) }?.kindOfFile ?? ForeignFile.kind(of: start)
  }

  /// A phrase for bytes that cannot be a recipe, such as "a GIF image".
  package static func kindOfNonRecipe(_ bytes: [UInt8]) -> String? {
    let start = Array(bytes.prefix(length))
    // A recipe's text may happen to hold a format's mark.
    let mayBeRecipe =
      ForeignFile.textKind(of: start) != nil && !["<", "%", "version https:"].contains { start.has($0) }
    if mayBeRecipe { return (try? format(of: start))?.kindOfFile }
    return kind(of: start).flatMap { $0 == ForeignFile.text ? nil : $0 }
  }
}

extension [UInt8] {
  /// Whether this is the start of an ISO base media file that lists one of the brands.
  func hasMediaBrand(_ names: String...) -> Bool {
    guard has("ftyp", at: 4) else { return false }
    let brands = Array(prefix(integer(at: 0, size: 4)))
    return names.contains { brands.firstOffset(of: $0) != nil }
  }
}
