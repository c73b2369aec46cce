import ImgSyntax

/// Statements as someone typed them, which may start with `|`.
package struct TypedText {
  let source: SourceFile

  package var text: String { source.text }

  /// The statements on one line, without their comments.
  package var oneLine: String {
    let tree = SyntaxTree(parsing: source, mayStartWithPipe: true)
    return tree.statements.map { tree.oneLine(of: $0.span) }.joined(separator: "; ")
  }
}

extension TypedText {
  /// - Parameter name: What reports call the text.
  package init(_ text: String, name: String) { source = SourceFile(name: name, text: text) }
}
