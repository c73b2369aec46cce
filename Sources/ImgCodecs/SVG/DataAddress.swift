/// The file inside a `data:` address.
struct DataAddress {
  /// Such as "image/png". It may be empty.
  let mediaType: String
  let content: [UInt8]

  /// - Parameter written: The address as it stands in XML.
  init?(_ written: ArraySlice<UInt8>) {
    guard let comma = written.index(of: ",") else { return nil }
    let labels = written[..<comma].dropFirst("data:".utf8.count)
    mediaType = labels.prefix { $0 != UInt8(ascii: ";") }.latin1Text.lowercased()
    let text = written[(comma + 1)...].unescaped(named: true)[...]
    let bytes = Self.percentDecoded(text[..<(text.index(of: "#") ?? text.endIndex)])
    content = labels.index(of: ";base64") == nil ? bytes : Self.base64Decoded(bytes)
  }

  private static func percentDecoded(_ text: ArraySlice<UInt8>) -> [UInt8] {
    var (rest, bytes) = (text, [UInt8]())
    while let sign = rest.index(of: "%") {
      let byte = UInt8(rest[(sign + 1)...].prefix(2).latin1Text, radix: 16)
      bytes += rest[..<sign]
      bytes.append(byte ?? rest[sign])
      rest = rest[sign...].dropFirst(byte == nil ? 1 : 3)
    }
    return bytes + rest
  }

  private static func base64Decoded(_ text: [UInt8]) -> [UInt8] {
    var digits = [Int](repeating: -1, count: 256)
    for (value, letter) in "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8
      .enumerated()
    {
      digits[Int(letter)] = value
    }
    var (bytes, bits, bitCount) = ([UInt8](), 0, 0)
    for letter in text where digits[Int(letter)] >= 0 {
      (bits, bitCount) = (bits << 6 | digits[Int(letter)], bitCount + 6)
      if bitCount >= 8 {
        bitCount -= 8
        bytes.append(UInt8(truncatingIfNeeded: bits >> bitCount))
      }
    }
    return bytes
  }
}
