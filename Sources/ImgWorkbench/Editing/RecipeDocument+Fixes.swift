import ImgSyntax

/// Turns the hints that leave no doubt into edits.
extension RecipeDocument {
  func fix(for diagnostic: Diagnostic) -> Fix? {
    guard let hint = diagnostic.hint, let span = diagnostic.location?.span else { return nil }
    let message = diagnostic.message
    if let name = hint.between("did you mean '", and: "'?") {
      guard let word = misspelling(in: span, quotedBy: message) else { return nil }
      // In `hue-rotat`, 'hue_rotate' is meant for more than the word that is marked.
      let isPart =
        file.text(of: Span(word.end, word.end + 1)) == "-" && name.hasPrefix(file.text(of: word) + "_")
      return isPart ? nil : replacing(word, with: name)
    }
    if let module = hint.between("add 'import ", and: "' before it") {
      return Fix(title: "Add 'import \(module)'", edits: [importing(module)])
    }
    if let both = hint.between("add 'import ", and: "'"), let name = both.split(separator: "'").last {
      let module = String(both.prefix { $0 != "'" })
      guard let word = misspelling(in: span, quotedBy: message) else { return nil }
      let (addition, range) = (importing(module), offsets.range(of: word))
      // Two edits at one place would be applied in no certain order.
      let edits =
        addition.range.lowerBound == range.lowerBound
        ? [TextEdit(range: range, text: addition.text + name)]
        : [addition, TextEdit(range: range, text: String(name))]
      return Fix(title: "Import \(module) and change to '\(name)'", edits: edits)
    }
    return fix(ofSlip: message, hint: hint, at: span)
  }

  /// For the marks and keywords of other languages.
  private func fix(ofSlip message: String, hint: String, at span: Span) -> Fix? {
    if hint == "delete it" {
      return Fix(title: "Delete it", edits: [TextEdit(range: offsets.range(of: span), text: "")])
    }
    if hint == "steps are joined with '|'" {
      return followsDeclaredName(span) ? nil : replacing(span, with: "|")
    }
    if message == "a label takes ':', not '='" { return replacing(span, with: ":") }
    if message.hasPrefix("text needs straight") || message.hasPrefix("text takes no 'f'"),
      let content = hint.between("write \"", and: "\"")
    {
      return replacing(span, with: "\"\(content)\"")
    }
    guard message.hasSuffix("has no meaning in a recipe") || message.hasSuffix("is not a keyword"),
      let meant = hint.between("write '", and: "'"), !meant.contains(" ")
    else { return nil }
    guard meant == "not" else { return replacing(span, with: meant) }
    let tree = analysis.tree
    let touchesWord = tree.tokens[..<tree.tokenIndices(in: span).lowerBound].last.map {
      $0.isWord && $0.span.end == span.start
    }
    let edit = TextEdit(range: offsets.range(of: span), text: touchesWord == true ? " not " : "not ")
    return Fix(title: "Change to 'not'", edits: [edit])
  }

  /// As the arrow does in `def f(a) -> ...`, where a pipe would be just as wrong.
  private func followsDeclaredName(_ span: Span) -> Bool {
    var before = analysis.tree.tokens[..<analysis.tree.tokenIndices(in: span).lowerBound]
    var depth = 0
    while let kind = before.last?.kind, depth > 0 || kind == .rightParen {
      depth += kind.closesBracket ? 1 : kind.opensBracket ? -1 : 0
      before.removeLast()
    }
    guard let name = before.popLast(), name.kind == .name, !name.startsLine, let keyword = before.last else {
      return false
    }
    // A name there is another language's keyword, such as `func`.
    return [.def, .let, .param, .output, .name].contains(keyword.kind)
  }

  private func replacing(_ span: Span, with text: String) -> Fix {
    Fix(title: "Change to '\(text)'", edits: [TextEdit(range: offsets.range(of: span), text: text)])
  }

  /// The word that a hint is about. An error may mark more, such as a whole list, and the word may be in quotes.
  private func misspelling(in span: Span, quotedBy message: String) -> Span? {
    let tree = analysis.tree
    let marked = file.text(of: span)
    let isWord = !marked.isEmpty && marked.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }
    // A name that holds a wrong word, or a call into a built-in module, is not itself misspelt.
    let quoted = Set(message.split { $0 == "'" || $0 == "\"" })
    if isWord, quoted.contains(marked[...]) || marked.contains("-") { return span }
    let words = tree.tokens[tree.tokenIndices(in: span)].filter {
      ($0.kind == .name || $0.kind == .string) && quoted.contains($0.text[...])
    }
    guard words.count == 1, let word = words.first else { return nil }
    return word.kind == .name ? word.span : Span(word.span.start + 1, word.span.end - 1)
  }

  /// At the top, but after `imgdsl 1` or a `#!` line.
  private func importing(_ module: String) -> TextEdit {
    var end = file.bytes.starts(with: "#!".utf8) ? file.line(around: 0).end : nil
    if let first = analysis.tree.statements.first, case .version = first.kind {
      // A comment stays on its line, but a statement there may need the import.
      let next = analysis.tree.tokens.first { $0.span.start >= first.span.end && $0.kind != .semicolon }
      end =
        next?.startsLine == false && next?.kind != .end
        ? first.span.end : file.line(around: first.span.end).end
    }
    let text = end == nil ? "import \(module)\(offsets.lineEnd)" : "\(offsets.lineEnd)import \(module)"
    return TextEdit(range: offsets.range(of: Span(at: end ?? 0)), text: text)
  }
}

extension String {
  fileprivate func between(_ start: String, and end: String) -> String? {
    guard hasPrefix(start), hasSuffix(end), count > start.count + end.count else { return nil }
    return String(dropFirst(start.count).dropLast(end.count))
  }
}
