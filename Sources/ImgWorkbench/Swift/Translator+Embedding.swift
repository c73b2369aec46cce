import ImgLanguage
import ImgSyntax

extension Translator {
  /// A call that applies a part of the recipe as a recipe of its own. That takes along the `def`s and imports that it
  /// uses, and is given the values as `param`s.
  mutating func embedding(_ span: Span, named name: String?, isPiped: Bool) throws(Untranslatable)
    -> SwiftCode.Call
  {
    var lines: [String] = []
    var values: [(name: String, code: SwiftCode)] = []
    for declaration in try declarations(usedIn: span) {
      switch declaration.meaning {
      case .code(let span): lines.append(tree.file.text(of: span))
      case .value(let value):
        guard !values.contains(where: { $0.name == declaration.name }) else { throw Untranslatable() }
        lines.append("param \(declaration.name) = \(value.placeholder)")
        values.append((declaration.name, value.parameterValue))
      }
    }
    let step = tree.file.text(of: span)
    // Inside brackets, a line break does not end a statement as it does outside.
    let isWhole = SyntaxTree(parsing: SourceFile(name: "", text: step)).statements.count == 1
    lines.append(!isWhole ? "(\(step))" : isPiped && isValue(step) ? step + "()" : step)
    embeddedStepCount += 1
    let text = lines.joined(separator: "\n")
    guard path != nil || text.unicodeScalars.contains("\n") else {
      let recipe: SwiftCode = "Recipe(\(raw: SwiftLiteral.string(text)))"
      return SwiftCode.Call(method: "applying", arguments: [recipe] + SwiftCode.parameters(values))
    }
    let recipe = SwiftCode(variable: names.take((name ?? "step") + "_recipe"))
    body.lines.append(.recipe(recipe.text, text: text, path: path))
    return SwiftCode.Call(method: "applying", arguments: [recipe] + SwiftCode.parameters(values))
  }

  /// What a span may refer to, itself or through a `def`, in the order of the recipe.
  private func declarations(usedIn span: Span) throws(Untranslatable) -> [Declaration] {
    var used: Set<Int> = []
    var pending = [(span: span, visible: declarations[...])]
    while let (span, visible) = pending.popLast() {
      let words = words(in: span)
      // In a recipe of its own, these would mean the picture that enters the step.
      guard words.isDisjoint(with: ["input", "exif"]) else { throw Untranslatable() }
      var hidden: Set<String> = []
      for index in visible.indices.reversed() where words.contains(visible[index].name) {
        if case .code(let span) = visible[index].meaning {
          if used.insert(index).inserted { pending.append((span, declarations[..<index])) }
        } else if hidden.insert(visible[index].name).inserted {
          used.insert(index)
        }
      }
    }
    return used.sorted().map { declarations[$0] }
  }

  /// The words that may be names, which labels are not. Of text with insertions, all its words count.
  func words(in span: Span) -> Set<String> {
    var words: Set<String> = []
    for index in tree.tokenIndices(in: span) {
      let token = tree.tokens[index]
      if token.isWord, tree.tokens[index + 1].kind != .colon { words.insert(token.text) }
      guard token.kind == .template else { continue }
      let text = tree.file.text(of: token.span)
      words.formUnion(text.split { !($0.isLetter || $0.isNumber || $0 == "_") }.map(String.init))
    }
    return words
  }

  func isDefined(_ name: String) -> Bool { declarations.contains { $0.name == name && $0.value == nil } }

  /// Whether a word by itself is a value, and so no call.
  func isValue(_ word: String) -> Bool {
    declarations.contains { $0.name == word && $0.value != nil } || ColorNames.bits(of: word) != nil
      || ["width", "height", "pi"].contains(word)
  }
}
