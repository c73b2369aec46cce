import ImgSystem

/// Quick tests on text that may be many megabytes long.
extension ArraySlice<UInt8> {
  func index(of text: StaticString, from start: Int? = nil) -> Int? {
    guard let first = text.utf8CodeUnitCount > 0 ? text.utf8Start.pointee : nil else { return nil }
    var position = start ?? startIndex
    while let found = index(ofByte: first, from: position) {
      if self[found...].begins(with: text) { return found }
      position = found + 1
    }
    return nil
  }

  func index(ofByte byte: UInt8, from start: Int) -> Int? {
    guard start < endIndex else { return nil }
    return self[start...].withUnsafeBytes { rest in
      guard let base = rest.baseAddress, let found = memchr(base, Int32(byte), rest.count) else { return nil }
      return start + (UnsafeRawPointer(found) - base)
    }
  }

  func begins(with text: StaticString) -> Bool {
    count >= text.utf8CodeUnitCount
      && withUnsafeBytes { $0.baseAddress.map { memcmp($0, text.utf8Start, text.utf8CodeUnitCount) } == 0 }
  }

  func equals(_ text: StaticString) -> Bool { count == text.utf8CodeUnitCount && begins(with: text) }

  /// Without white space and quotation marks around it.
  var bare: ArraySlice<UInt8> {
    func isPadding(_ byte: UInt8) -> Bool {
      byte <= 32 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'")
    }
    var rest = drop(while: isPadding)
    while let last = rest.last, isPadding(last) { rest = rest.dropLast() }
    return rest
  }

  /// A name without its namespace's prefix.
  var localName: ArraySlice<UInt8> { lastIndex(of: UInt8(ascii: ":")).map { self[($0 + 1)...] } ?? self }

  /// The numbers of a list that has commas or spaces.
  var numbers: [Double] { split { $0 <= 32 || $0 == UInt8(ascii: ",") }.compactMap { Double($0.latin1Text) } }

  /// With each `&name;` replaced by what `value` gives for the name, if it gives anything.
  func replacingReferences<Failure>(by value: (ArraySlice<UInt8>) throws(Failure) -> [UInt8]?) throws(Failure)
    -> [UInt8]
  {
    var (result, copied, position) = ([UInt8](), startIndex, startIndex)
    while let start = index(of: "&", from: position) {
      position = start + 1
      let longest = self[position...].prefix(256)
      guard let end = longest.index(of: ";"), let replacement = try value(self[position..<end]) else {
        continue
      }
      result += self[copied..<start]
      result += replacement
      (copied, position) = (end + 1, end + 1)
    }
    return result + self[copied...]
  }

  /// With references such as `&#10;` replaced, and with `named` also those such as `&lt;`.
  func unescaped(named: Bool) -> [UInt8] {
    replacingReferences { name -> [UInt8]? in
      guard name.begins(with: "#") else {
        return named
          ? ["lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'"][name.latin1Text]?.latin1 : nil
      }
      let isHexadecimal = name.begins(with: "#x")
      let code = UInt32(name.dropFirst(isHexadecimal ? 2 : 1).latin1Text, radix: isHexadecimal ? 16 : 10)
      return code.flatMap(Unicode.Scalar.init).map { Array(String($0).utf8) }
    }
  }
}
