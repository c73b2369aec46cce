import ImgWorkbench

/// Those of the protocol's standard types that are used, in the order of the legend.
enum TokenType: String, CaseIterable {
  case keyword, function, parameter, variable, number, string, comment, `operator`

  init(_ kind: Highlight.Kind) {
    self =
      switch kind {
      case .keyword: .keyword
      case .filter: .function
      case .label: .parameter
      case .name: .variable
      case .number, .color: .number
      case .text: .string
      case .comment: .comment
      case .operator: .operator
      }
  }
}

extension DocumentRequest {
  /// Five numbers a token: its line and its start, each from the token before, its length, its type and no modifiers.
  static func semanticTokens(_ request: Self) -> (any Encodable)? {
    let types = TokenType.allCases
    var (data, last) = ([Int](), Position(line: 0, character: 0))
    for highlight in Highlight.all(in: request.text) {
      let range = request.positions.range(of: highlight.range)
      let (start, lines) = (range.start, range.start.line - last.line)
      data += [
        lines, start.character - (lines == 0 ? last.character : 0), range.end.character - start.character,
        types.firstIndex(of: TokenType(highlight.kind)) ?? 0, 0,
      ]
      last = start
    }
    return ["data": data]
  }
}
