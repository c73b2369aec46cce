import CCodecs

/// Where a chunk lies in a PNG file.
struct PNGChunk: Sendable {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  let type: String
  /// The offset of the content, after the length and the type.
  let start: Int
  let length: Int

  init(in source: ByteSource, at offset: Int) throws(FileProblem) {
    let head = try source.bytes(at: offset, count: 8)
    guard head.count == 8 else { throw .cutOff(.png) }
    guard head[4...].allSatisfy({ (65...90).contains($0 & ~32) }) else {
      throw .damaged(.png, cause: "a chunk has an invalid name")
    }
    type = String(decoding: head[4...], as: UTF8.self)
    start = offset + 8
    length = head.integer(at: 0, size: 4)
    guard end <= source.count else { throw .cutOff(.png) }
  }

  /// The offset of the next chunk.
  var end: Int { start + length + 4 }

  var wrongChecksum: FileProblem { .damaged(.png, cause: "its \(type) chunk has a wrong checksum") }

  var invalid: FileProblem { .damaged(.png, cause: "its \(type) chunk is invalid") }

  func content(in source: ByteSource) throws(FileProblem) -> [UInt8] {
    let bytes = try source.bytes(at: start - 4, count: length + 8)
    guard bytes.count == length + 8 else { throw .cutOff(.png) }
    guard crc32_z(0, bytes, length + 4) == bytes.integer(at: length + 4, size: 4) else { throw wrongChecksum }
    return Array(bytes[4..<length + 4])
  }

  static func encoded(_ type: String, _ content: [UInt8]) -> [UInt8] {
    let body = type.latin1 + content
    let checksum = Int(crc32_z(0, body, body.count))
    return [UInt8](bigEndian: content.count, size: 4) + body + [UInt8](bigEndian: checksum, size: 4)
  }
}
