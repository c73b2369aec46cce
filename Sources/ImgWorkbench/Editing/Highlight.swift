import ImgFilters
import ImgSyntax

/// A stretch of a recipe to show in a colour of its own.
package struct Highlight: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case keyword, filter, label, name, number, text, color, comment, `operator`
  }

  /// In UTF-8 bytes, and within one line.
  package let range: Range<Int>
  package let kind: Kind

  /// In order, and none overlaps another. It goes by the syntax alone, so it reads no file.
  package static func all(in text: String) -> [Highlight] {
    let tree = SyntaxTree(parsing: SourceFile(name: "", text: text))
    var highlighter = Highlighter(file: tree.file)
    highlighter.add(tree.tokens, keywords: tree.keywords)
    let offsets = SourceOffsets(text)
    return (highlighter.spans + tree.comments.map { ($0, .comment) }).sorted { $0.0.start < $1.0.start }
      .map { Highlight(range: offsets.range(of: $0), kind: $1) }
  }
}

private struct Highlighter {
  let file: SourceFile
  var spans: [(Span, Highlight.Kind)] = []
  var values: Set<String> = []
  var definitions: Set<String> = []

  /// The last token is `.end`.
  mutating func add(_ tokens: [Token], keywords: Set<Int>) {
    for (index, token) in tokens.enumerated().dropLast() {
      let (before, after) = (index > 0 ? tokens[index - 1] : nil, tokens[index + 1])
      if token.isWord {
        let isKeyword = keywords.contains(index) || isKeyword(token, between: before, and: after)
        spans.append((token.span, isKeyword ? .keyword : kind(ofName: token, between: before, and: after)))
      } else if file.bytes[token.span.start] == UInt8(ascii: "\"") {
        add(text: token)
      } else if let kind = kind(of: token.kind) {
        spans.append((token.span, kind))
      }
    }
  }

  private mutating func add(text: Token) {
    var start = text.span.start
    for tokens in text.insertedTokens {
      guard let opening = tokens.first, let end = tokens.last else { continue }
      spans.append((Span(start, opening.span.end), .text))
      // Only a comment of another language can carry an insertion past its line.
      guard end.span.start <= text.span.end else { return }
      add(Array(tokens.dropFirst()), keywords: [])
      guard !opening.isUnclosed else { return }
      start = tokens[tokens.count - 2].span.start
    }
    spans.append((Span(start, text.span.end), .text))
  }

  private func isKeyword(_ word: Token, between before: Token?, and after: Token) -> Bool {
    guard word.kind == .name else { return after.kind != .colon }
    guard !after.startsLine else { return false }
    switch word.text {
    case "test": return after.kind == .string
    case "imgdsl": return after.kind == .number
    case "for": return after.kind == .name
    case "as", "gives", "where": return !word.startsLine && before?.kind.endsValue == true
    default: return false
    }
  }

  private mutating func kind(ofName name: Token, between before: Token?, and after: Token) -> Highlight.Kind {
    if after.kind == .colon { return .label }
    if before?.kind == .def {
      definitions.insert(name.text)
      return .filter
    }
    if before?.kind == .let || before?.kind == .param { values.insert(name.text) }
    if after.kind == .leftParen && !after.startsLine { return .filter }
    if after.kind == .dot || after.kind == .assign { return .name }
    if before?.kind == .pipe { return .filter }
    // As an argument, a filter's name is more often a choice or a parameter.
    let isArgument = [.leftParen, .comma, .colon, .dot].contains(before?.kind)
    let isStep = !values.contains(name.text) && (!isArgument || after.kind == .pipe)
    return isStep && (definitions.contains(name.text) || Self.builtIns.contains(name.text)) ? .filter : .name
  }

  private static let builtIns: Set<String> = Set(Catalogue.names)

  private func kind(of kind: Token.Kind) -> Highlight.Kind? {
    switch kind {
    case .number: .number
    case .color: .color
    case .comma, .colon, .semicolon, .dot, .invalid: nil
    default: kind.opensBracket || kind.closesBracket ? nil : .operator
    }
  }
}
