import ImgSyntax

extension SyntaxTree {
  func tokenIndices(in span: Span) -> Range<Int> {
    func firstIndex(from offset: Int) -> Int {
      var (low, high) = (0, tokens.count - 1)
      while low < high {
        let middle = (low + high) / 2
        if tokens[middle].span.start < offset { low = middle + 1 } else { high = middle }
      }
      return low
    }
    return firstIndex(from: span.start)..<firstIndex(from: span.end)
  }

  /// The code in a span, without its comments and line breaks. In a block, a semicolon ends each statement.
  func oneLine(of span: Span) -> String {
    var (text, end) = ("", span.start)
    for index in tokenIndices(in: span) {
      let token = tokens[index]
      if statementStarts.contains(index), let last = text.last, !"{;".contains(last) { text += ";" }
      text += (token.span.start > end ? " " : "") + file.text(of: token.span)
      end = token.span.end
    }
    return text
  }
}
