import ImgDSL
import ImgSyntax

/// What can be ruled out about a recipe without the cost of reading its imports and checking it.
struct RecipeSkim {
  let text: String

  private var tree: SyntaxTree { SyntaxTree(parsing: SourceFile(name: "", text: text)) }

  func mayHold(anyOf names: [String]) -> Bool {
    // Other letters can be equal without having the same bytes.
    guard names.allSatisfy({ $0.utf8.allSatisfy(Self.isInWord) }) else { return true }
    let wanted = names.filter(text.mentions)
    return !wanted.isEmpty
      && text.utf8.split { !Self.isInWord($0) }.contains { word in
        wanted.contains { $0.utf8.elementsEqual(word) }
      }
  }

  /// If so, their names can clash in it though it uses none of them.
  var importsSeveralFiles: Bool {
    let tokens = tree.tokens
    return zip(tokens, tokens.dropFirst()).count { $0.kind == .import && $1.kind != .name } > 1
  }

  /// - Parameter part: In lower case.
  func mayDefine(nameHolding part: String) -> Bool {
    guard text.lowercased().mentions(part) else { return false }
    let tree = tree
    let tokens = tree.tokens.withInsertions
    // The parser also takes other languages' keywords, with an error.
    return tree.diagnostics.hasErrors
      || zip(tokens, tokens.dropFirst()).contains { keyword, name in
        [.let, .param, .def, .output].contains(keyword.kind)
          && (name.kind != .name || name.text.lowercased().mentions(part))
      }
  }

  private static func isInWord(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "_": true
    default: false
    }
  }
}

extension [Token] {
  /// With the code of each `\(...)` after its text.
  var withInsertions: [Token] { flatMap { [$0] + $0.insertedTokens.flatMap(\.withInsertions) } }
}
