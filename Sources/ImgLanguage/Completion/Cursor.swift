import ImgFilters
import ImgSyntax

/// A place in a whole recipe where someone is typing.
package struct Cursor {
  /// What has been typed after an opening quote.
  package struct OpenText {
    package enum Purpose: Equatable {
      case recipe, file
      case choice([String])
      case unknown
    }

    /// With its escapes read.
    package let content: String
    /// How many bytes lie between the quote and the cursor.
    package let length: Int
    package let purpose: Purpose
  }

  private let completer: Completer
  private let symbols: [SourceLocation: Symbol]

  /// - Parameter host: Reads the imports.
  package init(at offset: Int, in analysis: Analysis, host: any EvaluationHost) {
    let file = analysis.tree.file
    let (ending, place) = Self.ending(file, at: offset)
    let before = Analysis(SourceFile(name: file.name, text: ending), host: host)
    // Each can miss names: an `if` that is cut short is invalid, and a half-written block has no end.
    let visible = analysis.localSymbols(visibleAt: offset) + before.symbols(visibleAt: place).reversed()
    let (scopes, scope) = before.scopes(holding: visible)
    let start = Self.startOfStatement(before: offset, in: analysis.tree)
    completer = Completer(
      text: file.text(of: Span(start, offset)), scopes: scopes, scope: scope, isForMenu: true)
    symbols = before.symbolsByLocation.merging(visible.map { ($0.location, $0) }) { $1 }
  }

  /// Of the outermost one. A damaged statement's span may leave out its start, so the tokens decide.
  private static func startOfStatement(before offset: Int, in tree: SyntaxTree) -> Int {
    let inner = tree.statementStarts.map { tree.tokens[$0].span.start }.filter { $0 <= offset }.max() ?? 0
    return tree.statements.first { $0.span.start <= inner && inner < $0.span.end }?.span.start ?? inner
  }

  /// The text before the cursor, with a value in place of what is being typed and with its brackets and loops closed.
  private static func ending(_ file: SourceFile, at offset: Int) -> (text: String, place: Int) {
    let tokens = SyntaxTree(parsing: SourceFile(name: "", text: file.text(of: Span(0, offset)))).tokens
      .dropLast()
    let typed = tokens.last.flatMap { $0.span.end == offset && ($0.isWord || $0.kind == .invalid) ? $0 : nil }
    let cut = typed?.span.start ?? offset
    let closers: [Token.Kind: String] = [.leftParen: ")", .leftBracket: "]", .leftBrace: "}"]
    let bareLoop = tokens.indices.dropLast(2).last { tokens[$0].isWord("for") && tokens[$0 + 2].kind == .in }
      .flatMap { start in tokens[start...].contains { $0.kind == .leftBrace } ? nil : start }
    let missing = tokens.indices.reversed().compactMap {
      $0 == bareLoop ? " { it }" : tokens[$0].isUnclosed ? closers[tokens[$0].kind] : nil
    }
    return (file.text(of: Span(0, cut)) + " it" + missing.joined(), cut + 1)
  }

  package var completions: Completions { completer.completions() }

  /// Nil outside quotes, and after an insertion, which leaves the text unknown.
  package var openText: OpenText? {
    guard let token = completer.openText, token.firstInsertionStart == nil else { return nil }
    return OpenText(
      content: token.text, length: token.span.end - token.span.start - 1, purpose: purposeOfText)
  }

  /// What the call around the cursor calls, and the position of the parameter that is being given.
  package var call: (callee: Referent, parameter: Int?)? {
    guard let call = completer.openCall(leavesBrackets: true),
      let callee = referent(of: call.callee, call.name)
    else { return nil }
    let typed = completer.prefix
    let label = typed.isEmpty ? nil : call.callee.slots.firstIndex { $0.name.hasPrefix(typed) }
    return (callee, call.parameter ?? (call.labels.isEmpty || call.isAfterLabel ? nil : label))
  }

  /// What each candidate would stand for.
  package func referents(of candidates: [Completions.Candidate]) -> [Referent?] {
    let call = completer.openCall()
    let ending = completer.tokens.suffix(2)
    let module = ending.last?.kind == .dot ? ending.first.flatMap(completer.module) : nil
    func own<Meaning>(_ name: String, in space: (Frame) -> Namespace<Meaning>) -> Referent? {
      let entry =
        module.map { space($0).exportedEntry(name) }
        ?? completer.scopes.entry(for: name, in: space, from: completer.scope)
      return entry.flatMap { symbols[$0.location] }.map(Referent.symbol)
    }
    return candidates.map { candidate in
      let (name, stem) = (candidate.text, String(candidate.text.dropLast()))
      switch candidate.kind {
      case .filter:
        return own(name, in: \.functions) ?? Callee(builtIn: name).flatMap { referent(of: $0, name) }
      case .value: return own(name, in: \.values) ?? .builtInValue(name)
      case .module: return name.hasSuffix(".") ? own(stem, in: \.modules) : nil
      case .label: return call.flatMap { referent(ofParameter: stem, of: $0) }
      case .choice: return .choice(name)
      case .member, .keyword: return nil
      }
    }
  }

  private var purposeOfText: OpenText.Purpose {
    let before = completer.tokens.dropLast()
    if before.last?.kind == .import { return .recipe }
    guard let call = completer.openCall() else {
      let isInTest = before.first?.isWord("test") == true && !before.contains { $0.isWord("with") }
      return isInTest ? .file : .unknown
    }
    guard let position = call.parameter else { return .unknown }
    if case .filter(let signature) = call.callee, signature.parameters[position].type == .path {
      return .file
    }
    let choices = call.callee.slots[position].choices
    return choices.isEmpty ? .unknown : .choice(choices)
  }

  private func referent(of callee: Callee, _ name: String) -> Referent? {
    switch callee {
    case .definition(let closure):
      symbols[SourceLocation(closure.file, closure.definition.name.span)].map(Referent.symbol)
    case .filter(let signature): .filter(signature.name)
    case .form, .function, .query: .function(name)
    }
  }

  private func referent(ofParameter name: String, of call: Completer.OpenCall) -> Referent? {
    guard case .definition(let closure) = call.callee else { return .parameter(name, of: call.name) }
    return closure.definition.parameters.first { $0.name.text == name }
      .flatMap { symbols[SourceLocation(closure.file, $0.name.span)] }.map(Referent.symbol)
  }
}
