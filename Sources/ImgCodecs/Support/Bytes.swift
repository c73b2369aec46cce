extension RandomAccessCollection<UInt8> {
  /// The unsigned integer in `size` bytes from `offset`. Bytes past the end count as absent.
  func integer(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int {
    let bytes = dropFirst(offset).prefix(size)
    let append = { (value: Int, byte: UInt8) in value << 8 | Int(byte) }
    let value = isBigEndian ? bytes.reduce(0, append) : bytes.reversed().reduce(0, append)
    // Eight bytes can overflow. No file is that long, and callers may add to the result.
    return value < 0 ? 1 << 56 : Swift.min(value, 1 << 56)
  }

  /// The little-endian integer in `size` bytes from `offset`.
  func unsigned(at offset: Int, size: Int = 4) -> Int { integer(at: offset, size: size, isBigEndian: false) }

  /// The little-endian integer of 32 bits, with a sign, at `offset`.
  func signed(at offset: Int) -> Int { Int(Int32(truncatingIfNeeded: unsigned(at: offset))) }

  /// Whether the Latin-1 bytes of `text` stand at `offset`.
  func has(_ text: String, at offset: Int = 0) -> Bool { dropFirst(offset).starts(with: text.latin1) }

  /// Whether this text is a JPEG or PNG file in Base64, or the data address of a picture.
  var startsEncodedPicture: Bool {
    let text = drop { $0 <= 32 }
    return text.count > 40 && ["/9j/", "iVBORw0KGgo", "data:image/"].contains { text.has($0) }
  }

  var latin1Text: String { String(String.UnicodeScalarView(map(Unicode.Scalar.init))) }

  /// The bytes up to the first NUL as UTF-8, or as Latin-1 if they are not that.
  var text: String {
    let bytes = prefix { $0 != 0 }
    return String(validating: bytes, as: UTF8.self) ?? bytes.latin1Text
  }
}

extension [UInt8] {
  /// Whether a JPEG or PNG file starts somewhere inside. Some cameras change a preview's first byte.
  var containsPicture: Bool {
    ["\u{FF}\u{D8}\u{FF}", "\u{D8}\u{FF}\u{DB}\0", "\u{89}PNG"].contains { firstOffset(of: $0) != nil }
  }

  init(bigEndian values: Int..., size: Int) {
    self = values.flatMap { [UInt8](littleEndian: $0, size: size).reversed() }
  }

  init(littleEndian values: Int..., size: Int) {
    self = values.flatMap { value in (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
  }

  /// With the bytes of each group in the other order.
  func reversing(every size: Int) -> [UInt8] {
    var bytes = self
    for start in stride(from: 0, through: count - size, by: size) { bytes[start..<start + size].reverse() }
    return bytes
  }

  func firstOffset(of text: String, from start: Int = 0) -> Int? {
    let pattern = text.latin1
    return indices.dropFirst(start).first { self[$0] == pattern.first && self[$0...].starts(with: pattern) }
  }
}

extension String {
  var latin1: [UInt8] { unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) } }

  /// With control characters spelled out, so that a file cannot drive the terminal.
  var printable: String {
    unicodeScalars.map { $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0) }
      .joined()
  }
}

extension UnsafeMutableRawBufferPointer {
  /// Turns 16-bit samples from the machine's order to big-endian, or back.
  func swapBigEndianPairs() {
    guard let start = baseAddress else { return }
    for index in 0..<count / 2 {
      let sample = start.loadUnaligned(fromByteOffset: 2 &* index, as: UInt16.self)
      start.storeBytes(of: sample.bigEndian, toByteOffset: 2 &* index, as: UInt16.self)
    }
  }
}
