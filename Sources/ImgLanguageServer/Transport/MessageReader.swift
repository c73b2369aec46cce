/// Cuts a stream into messages: headers, a blank line, and as many bytes as `Content-Length` says.
///
/// After a wrong length it is in the middle of a body. So it takes any line that ends in `Content-Length: N` for that
/// header, which no line of JSON can, and thereby finds the next message.
struct MessageReader {
  enum Message: Equatable {
    case body([UInt8])
    case tooLong
    case withoutLength
  }

  /// Only so much of a header line's end is kept.
  private static let lineBytes = 256
  private static let lengthName = Array("content-length:".utf8)

  private let read: () -> [UInt8]?
  private var unread: ArraySlice<UInt8> = []

  /// - Parameter read: Gives the next bytes, or nil at the end.
  init(read: @escaping () -> [UInt8]?) { self.read = read }

  var hasUnreadBytes: Bool { !unread.isEmpty }

  /// Nil at the end of the stream.
  mutating func next() -> Message? {
    var (length, hasHeader) = (Int?.none, false)
    while let line = nextLine() {
      if !line.isEmpty {
        (length, hasHeader) = (Self.length(endingLine: line) ?? length, true)
      } else if let length {
        return length <= ServerLimits.messageBytes ? nextBytes(length).map(Message.body) : .tooLong
      } else if hasHeader {
        return .withoutLength
      }
    }
    return nil
  }

  private static func length(endingLine line: [UInt8]) -> Int? {
    guard let colon = line.lastIndex(of: UInt8(ascii: ":")) else { return nil }
    let name = String(decoding: line[...colon].suffix(lengthName.count), as: UTF8.self).lowercased()
    let digits = line[(colon + 1)...].filter { $0 != UInt8(ascii: " ") && $0 != UInt8(ascii: "\t") }
    let isNumber =
      !digits.isEmpty && digits.allSatisfy { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
    guard name.utf8.elementsEqual(lengthName), isNumber else { return nil }
    return Int(String(decoding: digits, as: UTF8.self)) ?? .max
  }

  private mutating func nextLine() -> [UInt8]? {
    var line: [UInt8] = []
    while fill() {
      let end = unread.firstIndex(of: UInt8(ascii: "\n"))
      line = (line + unread[..<(end ?? unread.endIndex)].suffix(Self.lineBytes)).suffix(Self.lineBytes)
      unread = end.map { unread[($0 + 1)...] } ?? []
      if end != nil { return line.last == UInt8(ascii: "\r") ? line.dropLast() : line }
    }
    return nil
  }

  private mutating func nextBytes(_ count: Int) -> [UInt8]? {
    var bytes: [UInt8] = []
    while bytes.count < count {
      guard fill() else { return nil }
      let part = unread.prefix(count - bytes.count)
      bytes += part
      unread = unread.dropFirst(part.count)
    }
    return bytes
  }

  /// Returns false at the end of the stream.
  private mutating func fill() -> Bool {
    while unread.isEmpty {
      guard let block = read() else { return false }
      unread = block[...]
    }
    return true
  }
}
