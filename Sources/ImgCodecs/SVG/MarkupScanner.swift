/// Splits XML into its parts. It checks nothing, and takes text that is cut off anywhere.
struct MarkupScanner: Sequence, IteratorProtocol {
  typealias Attribute = (name: ArraySlice<UInt8>, value: ArraySlice<UInt8>)

  enum Token {
    /// Names come without their prefixes.
    case start(name: ArraySlice<UInt8>, attributes: [Attribute], isEmpty: Bool)
    case end
    case text(ArraySlice<UInt8>)
    /// What follows `<!`. A `DOCTYPE` ends at its `[`, and the declarations inside it come after it.
    case declaration(ArraySlice<UInt8>)
    /// What follows `<?`.
    case instruction(ArraySlice<UInt8>)
    case comment
  }

  private var rest: ArraySlice<UInt8>

  init(_ text: [UInt8]) { rest = text[...] }

  mutating func next() -> Token? {
    guard !rest.isEmpty else { return nil }
    guard skip("<") else { return .text(take(before: rest.index(of: "<"))) }
    if skip("/") {
      _ = take(through: ">")
      return .end
    }
    if skip("!--") {
      _ = take(through: "-->")
      return .comment
    }
    if skip("![CDATA[") { return .text(take(through: "]]>")) }
    if skip("?") { return .instruction(take(through: "?>")) }
    return skip("!") ? declaration() : startTag()
  }

  private mutating func declaration() -> Token {
    let whole = rest
    while let byte = rest.first, byte != UInt8(ascii: ">"), byte != UInt8(ascii: "[") {
      if takeQuoted() == nil { rest = rest.dropFirst() }
    }
    defer { rest = rest.dropFirst() }
    return .declaration(whole[..<rest.startIndex])
  }

  private mutating func startTag() -> Token {
    let name = takeName()
    var (attributes, label) = ([Attribute](), name)
    while !rest.isEmpty, !skip(">") {
      if skip("/>") { return .start(name: name, attributes: attributes, isEmpty: true) }
      if let value = takeQuoted() {
        attributes.append((label, value))
        continue
      }
      let word = takeName()
      if word.isEmpty { rest = rest.dropFirst() } else { label = word }
    }
    return .start(name: name, attributes: attributes, isEmpty: false)
  }

  private mutating func takeName() -> ArraySlice<UInt8> {
    let end = rest.firstIndex {
      $0 <= UInt8(ascii: "'") || $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: "=") || $0 == UInt8(ascii: ">")
    }
    return take(before: end).localName
  }

  private mutating func takeQuoted() -> ArraySlice<UInt8>? {
    skip("\"") ? take(through: "\"") : skip("'") ? take(through: "'") : nil
  }

  private mutating func skip(_ text: StaticString) -> Bool {
    guard rest.begins(with: text) else { return false }
    rest = rest.dropFirst(text.utf8CodeUnitCount)
    return true
  }

  private mutating func take(through end: StaticString) -> ArraySlice<UInt8> {
    defer { _ = skip(end) }
    return take(before: rest.index(of: end))
  }

  private mutating func take(before end: Int?) -> ArraySlice<UInt8> {
    defer { rest = rest[(end ?? rest.endIndex)...] }
    return rest[..<(end ?? rest.endIndex)]
  }
}
