import CCodecs

/// Whole zlib streams, such as the profiles and texts in PNG chunks.
enum Zlib {
  static func compress(_ bytes: [UInt8], level: Int = 6) throws(FileProblem) -> [UInt8] {
    var size = compressBound(uLong(bytes.count))
    var packed = [UInt8](repeating: 0, count: Int(size))
    guard compress2(&packed, &size, bytes, uLong(bytes.count), Int32(level)) == Z_OK else {
      throw .outOfMemory
    }
    return Array(packed.prefix(Int(size)))
  }

  /// Gives bare deflated data zlib's header and checksum. Nil if it is damaged or holds more than `limit` bytes.
  static func framed(_ deflated: [UInt8], limit: Int) -> [UInt8]? {
    var (count, checksum) = (deflated.count, UInt32(0))
    guard imgdsl_measure_deflated(deflated, &count, limit, &checksum), count <= deflated.count else {
      return nil
    }
    return [0x78, 0x9C] + deflated.prefix(count) + [UInt8](bigEndian: Int(checksum), size: 4)
  }

  /// Nil if the stream is damaged or holds more than `limit` bytes.
  static func decompress(_ packed: [UInt8], limit: Int) -> [UInt8]? {
    var capacity = min(limit, 4 * packed.count + 1024)
    while true {
      var bytes = [UInt8](repeating: 0, count: capacity)
      var size = uLong(capacity)
      let status = uncompress(&bytes, &size, packed, uLong(packed.count))
      if status == Z_OK { return Array(bytes.prefix(Int(size))) }
      guard status == Z_BUF_ERROR, capacity < limit else { return nil }
      capacity = min(limit, 4 * capacity)
    }
  }
}
