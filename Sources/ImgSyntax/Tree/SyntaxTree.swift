/// A parsed recipe. Parsing always gives a tree: what is wrong is in `diagnostics`.
package struct SyntaxTree: Sendable {
  package let file: SourceFile
  package let statements: [Statement]
  /// In the order of the text.
  package let diagnostics: [Diagnostic]
  /// Whether all that is wrong is that the text stops early, so that a REPL should ask for another line.
  package let isIncomplete: Bool
  /// The last token is always `.end`.
  package let tokens: [Token]
  package let comments: [Span]
  /// The indices of the tokens that start a statement, in blocks too.
  package let statementStarts: Set<Int>
  /// The indices of the names that are keywords where they stand, such as a loop's `where`.
  package let keywords: Set<Int>

  /// - Parameter mayStartWithPipe: For a REPL, where the line before has been run already.
  package init(parsing file: SourceFile, mayStartWithPipe: Bool = false) {
    let lexer = Lexer(file)
    let parser = Parser(lexer)
    if mayStartWithPipe { _ = parser.take(.pipe) }
    self.file = file
    statements = parser.parseFile()
    tokens = lexer.tokens
    comments = lexer.comments
    statementStarts = parser.statementStarts
    keywords = parser.keywords
    var found = lexer.diagnostics + parser.diagnostics
    if let defect = file.defect {
      let location = SourceLocation(file, Span(at: defect.offset ?? 0))
      found.append(Diagnostic(.error, defect.message, at: location, hint: defect.hint))
    }
    isIncomplete = parser.errorsAtEnd > 0 && parser.errorsAtEnd == found.count { $0.severity == .error }
    found.sort { ($0.location?.span.start ?? 0) < ($1.location?.span.start ?? 0) }
    diagnostics = found.limited
  }

  /// The recipe without its comments and its layout: one token a line, and a blank line before each statement.
  package var essence: String {
    tokens.indices.dropLast().map { index in
      let token = tokens[index]
      if token.kind == .semicolon || (token.kind == .comma && tokens[index + 1].kind.closesBracket) {
        return ""
      }
      return (statementStarts.contains(index) ? "\n" : "") + file.text(of: token.span) + "\n"
    }.joined()
  }
}
