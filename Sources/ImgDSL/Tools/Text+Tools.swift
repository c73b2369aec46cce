import ImgFilters
import ImgLanguage
import ImgSyntax

extension StringProtocol {
  /// The text with control characters spelled out, so that a file's name cannot drive a terminal.
  package var printable: String { TerminalText.escaped(String(self)) }

  /// The columns that it takes on a terminal.
  package var displayWidth: Int { TerminalText.width(of: String(self)) }

  /// The name that was probably meant, if one is near enough.
  package func nearest(among names: [String]) -> String? {
    Suggestion.nearest(to: String(self), among: names)
  }

  /// The hint "did you mean 'x'?", if one of the names is near enough.
  package func suggestion(among names: [String]) -> String? {
    Suggestion.hint(for: String(self), among: names)
  }

  /// Whether the word's bytes occur in the text.
  package func mentions(_ word: String) -> Bool {
    let (bytes, wanted) = (Array(utf8), Array(word.utf8))
    return wanted.isEmpty
      || bytes.indices.contains { bytes[$0] == wanted[0] && bytes[$0...].starts(with: wanted) }
  }

  /// Replaces each scalar that has an entry in `escapes`.
  package func escaping(_ escapes: [Unicode.Scalar: String]) -> String {
    unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}

extension Double {
  /// As a recipe writes it: a whole number has no point.
  package var recipeText: String { literal }
}

extension Color {
  /// An opaque colour, from text such as `black`, `f80` or `rgb(255, 136, 0)`.
  package init?(opaque text: String) {
    let recipe = try? CheckedRecipe(SourceFile(name: "<recipe>", text: "param color = white"))
    let evaluation = try? recipe?.evaluate(input: .empty, overrides: ["color": .text(text)])
    guard case .color(let color) = evaluation?.parameters.first?.value, color.alpha == 1 else { return nil }
    self.init(color)
  }
}
