/// Where a box lies in an ISO base media file, such as a HEIC, an AVIF or JPEG XL's container.
struct MediaBox {
  let type: String
  let start: Int
  let content: Range<Int>

  /// Far more than a grid of a gigapixel needs.
  private static let countLimit: Int = 100_000

  /// The boxes that fill `range`, and the type of the one that runs past its end, if there is one.
  static func boxes(in range: Range<Int>, of bytes: UnsafeMutableRawBufferPointer) -> (
    whole: [MediaBox], cutOff: String?
  ) {
    var (boxes, start) = ([MediaBox](), range.lowerBound)
    while start + 8 <= range.upperBound, boxes.count < countLimit {
      let (stated, type) = (bytes.integer(at: start, size: 4), bytes[start + 4..<start + 8].latin1Text)
      // 1 means that a longer number follows, and 0 that the box takes the rest.
      let size =
        stated == 1 ? bytes.integer(at: start + 8, size: 8) : stated == 0 ? range.upperBound - start : stated
      let headSize = stated == 1 ? 16 : 8
      guard size >= headSize, start + size <= range.upperBound else { return (boxes, type) }
      boxes.append(MediaBox(type: type, start: start, content: start + headSize..<start + size))
      start += size
    }
    return (boxes, nil)
  }

  /// The boxes of a file, without those of a second file that follows it.
  static func topLevel(of bytes: UnsafeMutableRawBufferPointer) -> (whole: [MediaBox], cutOff: String?) {
    let (all, cutOff) = boxes(in: 0..<bytes.count, of: bytes)
    guard let second = all.dropFirst().firstIndex(where: { $0.type == all[0].type }) else {
      return (all, cutOff)
    }
    return (Array(all[..<second]), nil)
  }

  /// - Parameter fieldSize: The bytes of the box's own fields, which come first.
  func children(after fieldSize: Int = 0, in bytes: UnsafeMutableRawBufferPointer) -> [MediaBox] {
    Self.boxes(in: content.dropFirst(fieldSize), of: bytes).whole
  }
}
