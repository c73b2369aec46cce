/// Netpbm's text: words between spaces, and comments from `#` to the end of the line.
extension ByteCursor {
  static func isSpace(_ byte: UInt8) -> Bool { byte == 32 || byte >= 9 && byte <= 13 }

  /// Stops at the end of the line.
  func skipComment() throws(FileProblem) {
    guard try peek() == UInt8(ascii: "#") else { return }
    while let byte = try peek(), byte != 10, byte != 13 { skip() }
  }

  func skipSpacesAndComments() throws(FileProblem) {
    try skipComment()
    while let byte = try peek(), Self.isSpace(byte) {
      skip()
      try skipComment()
    }
  }

  /// A word of a header, which a space must follow. That space is the next byte.
  func word() throws(FileProblem) -> String {
    try skipSpacesAndComments()
    var bytes: [UInt8] = []
    while let byte = try peek(), !Self.isSpace(byte), byte != UInt8(ascii: "#") {
      guard bytes.count < 1 << 16 else { throw .damaged(format, cause: "its header has no end") }
      bytes.append(try next())
    }
    try skipComment()
    guard try peek() != nil else { throw .cutOff(format) }
    return bytes.latin1Text
  }

  /// A sample of a plain file. Those of a bitmap are single digits, and need no space between them.
  func plainSample(maximum: Int, isSingleDigit: Bool) throws(FileProblem) -> Int {
    try skipSpacesAndComments()
    var value = Int(try next()) - 48
    guard value >= 0, value <= 9 else { throw .damaged(format, cause: "a sample is not a number") }
    while !isSingleDigit, value <= maximum, let byte = try peek(), byte >= 48, byte <= 57 {
      value = 10 * value + Int(byte) - 48
      skip()
    }
    guard value <= maximum else {
      throw .damaged(format, cause: "a sample is above its maximum of \(maximum)")
    }
    return value
  }
}
