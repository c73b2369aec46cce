/// Photoshop's image resources, as JPEG files hold them.
enum PhotoshopResources {
  private static let iptc = 0x404
  private static let iptcDigest = 0x425
  private static let copyrightFlag = 0x40A
  private static let copyrightAddress = 0x40B

  /// IPTC data and the copyright. The others are thumbnails, copies of EXIF and XMP, and places in the old picture.
  static func descriptive(in bytes: [UInt8]) -> [UInt8] {
    var (resources, offset) = ([(id: Int, content: [UInt8])](), 0)
    // After its number, each has a name with its length, a size and its content. Both are padded to an even length.
    while offset + 12 <= bytes.count {
      let id = bytes.integer(at: offset + 4, size: 2)
      let start = offset + 10 + (Int(bytes[offset + 6]) + 2) & ~1
      let end = start + bytes.integer(at: start - 4, size: 4)
      guard end <= bytes.count else { break }
      if bytes.has("8BIM", at: offset), [iptc, iptcDigest, copyrightFlag, copyrightAddress].contains(id) {
        resources.append((id, Array(bytes[start..<end])))
      }
      offset = end + (end - start) & 1
    }
    let cleaned = resources.map {
      (id: $0.id, content: $0.id == iptc ? withoutPreview($0.content) : $0.content)
    }
    let isUnchanged = resources.map(\.content) == cleaned.map(\.content)
    return cleaned.filter { isUnchanged || $0.id != iptcDigest }.flatMap { id, content in
      let head =
        "8BIM".latin1 + [UInt8](bigEndian: id, 0, size: 2) + [UInt8](bigEndian: content.count, size: 4)
      return head + content + repeatElement(0, count: content.count & 1)
    }
  }

  /// Each IPTC data set is 0x1C, a record, a number, a size and its content.
  private static func withoutPreview(_ iptc: [UInt8]) -> [UInt8] {
    var (kept, offset) = ([UInt8](), 0)
    while offset + 5 <= iptc.count, iptc[offset] == 0x1C {
      var (start, size) = (offset + 5, iptc.integer(at: offset + 3, size: 2))
      // A size with its top bit set gives the length of the true size.
      if size >= 0x8000 { (start, size) = (start + size & 7, iptc.integer(at: start, size: size & 7)) }
      guard start + size <= iptc.count else { break }
      let (record, number) = (iptc[offset + 1], iptc[offset + 2])
      // Records from 3 on hold the picture itself.
      if record == 1 || record == 2 && !(200...202).contains(number) { kept += iptc[offset..<start + size] }
      offset = start + size
    }
    return kept.count == offset && iptc[offset...].allSatisfy { $0 == 0 } ? iptc : kept
  }
}
