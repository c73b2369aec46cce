/// Gives a recipe its one layout. It works on the tokens, so it cannot lose a comment or regroup an
/// expression: only space, semicolons and trailing commas change.
package enum RecipeFormatter {
  /// A statement's pipeline is split into one step a line when its line would be longer.
  package static let lineWidth: Int = 100

  /// The formatted text, or nil if the tree has errors.
  package static func format(_ tree: SyntaxTree) -> String? {
    guard !tree.diagnostics.hasErrors else { return nil }
    var printer = LinePrinter()
    for piece in Layout(tree).pieces { printer.print(piece) }
    return printer.finished()
  }

  /// A string literal that reads back as the text.
  package static func literal(for text: String) -> String {
    let short: [Unicode.Scalar: String] = [
      "\"": #"\""#, "\\": #"\\"#, "\n": #"\n"#, "\t": #"\t"#, "\r": #"\r"#,
    ]
    let parts = text.unicodeScalars.map { scalar in
      short[scalar]
        ?? (TerminalText.isHidden(scalar)
          ? "\\u" + TerminalText.codePoint(of: scalar).dropFirst(2) : String(scalar))
    }
    return "\"\(parts.joined())\""
  }
}
