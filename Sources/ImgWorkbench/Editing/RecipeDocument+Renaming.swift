import ImgLanguage
import ImgSyntax
import ImgSystem

extension RecipeDocument {
  /// Why a name cannot be changed.
  package struct RenameRefusal: Error, Equatable {
    package let reason: String
  }

  /// The edits to one file, in its order.
  package struct FileChange: Sendable {
    package let file: RecipePlace.File
    package let edits: [TextEdit]
  }

  /// The word at an offset, if it is a name that can be changed.
  package func renamableWord(at offset: Int) throws(RenameRefusal) -> (range: Range<Int>, name: String) {
    let (span, symbol) = try renamableSymbol(at: offset)
    return (offsets.range(of: span), symbol.name)
  }

  /// Renames what the word at an offset stands for, here and in every recipe that the search finds.
  ///
  /// Each of those is checked again with the new name, and every word in it must still mean what it did.
  package func renaming(at offset: Int, to name: String, in search: RecipeSearch) throws(RenameRefusal)
    -> [FileChange]
  {
    let symbol = try renamableSymbol(at: offset).symbol
    try Self.validate(name, for: symbol)
    guard !name.utf8.elementsEqual(symbol.name.utf8) else { return [] }
    var (changes, before, refusal) = ([FileChange](), [RecipeMeaning](), RenameRefusal?.none)
    let spellings = symbol.spellings(ifNamed: symbol.name)
    let words = spellings + symbol.spellings(ifNamed: name)
    let matters = { (recipe: RecipeSkim) in recipe.mayHold(anyOf: words) || recipe.importsSeveralFiles }
    let isComplete = visitDocuments(seeing: symbol, in: search, where: matters) { document, symbol in
      refusal =
        refusal ?? symbol.flatMap { document.obstacle(toRenaming: $0, to: name) }
        ?? document.doubt(about: spellings)
      guard let symbol else { return }
      before.append(RecipeMeaning(document))
      let places = document.occurrences(of: symbol).map(\.place)
      guard let file = places.first?.file else { return }
      changes.append(FileChange(file: file, edits: places.map { TextEdit(range: $0.range, text: name) }))
    }
    if let refusal { throw refusal }
    guard isComplete else { throw Self.unfinished }
    try confirm(changes, keep: before, name: name)
    return changes
  }

  private static let unfinished = RenameRefusal(
    reason: "there is too much to search, so a use could be missed")

  private var title: String { path.map { FilePath($0).name } ?? "this recipe" }

  private func renamableSymbol(at offset: Int) throws(RenameRefusal) -> (span: Span, symbol: Symbol) {
    guard let (span, symbol) = symbol(at: offset), !symbol.location.file.isBuiltInModule else {
      throw RenameRefusal(reason: "only a name that a recipe defines can be renamed")
    }
    if symbol.kind == .module, symbol.isImportedWithoutAlias {
      throw RenameRefusal(reason: "a built-in module gets another name with 'import \(symbol.name) as name'")
    }
    guard symbol.location.text.utf8.first != UInt8(ascii: "\"") else {
      throw RenameRefusal(reason: "an output whose name is in quotes cannot be renamed")
    }
    return (span, symbol)
  }

  private static func validate(_ name: String, for symbol: Symbol) throws(RenameRefusal) {
    let quoted = TerminalText.quoted(name)
    guard Token.reservedWords[name] == nil else {
      throw RenameRefusal(reason: "\(quoted) is a reserved word")
    }
    let first = SyntaxTree(parsing: SourceFile(name: "", text: name)).tokens[0]
    guard first.kind == .name, first.text.utf8.elementsEqual(name.utf8) else {
      throw RenameRefusal(
        reason: "\(quoted) is not a name, which is a letter or '_' and then letters, digits or '_'")
    }
    if symbol.kind == .definition, name != symbol.name, ManualEntry(builtIn: name) != nil {
      throw RenameRefusal(reason: "\(quoted) would hide the built-in of that name")
    }
  }

  private func obstacle(toRenaming symbol: Symbol, to name: String) -> RenameRefusal? {
    guard !analysis.tree.diagnostics.hasErrors else {
      return RenameRefusal(reason: "\(title) has a syntax error, so a use could be missed")
    }
    guard analysis.isComplete else { return Self.unfinished }
    let output = analysis.symbols.first { $0.kind == .output && $0.name == name }
    guard let rival = symbol.kind == .output ? output : analysis.rival(of: symbol, named: name) else {
      return nil
    }
    let home = rival.location.file == file ? title : FilePath(rival.location.file.name).name
    return RenameRefusal(
      reason:
        "\(TerminalText.quoted(name)) is already defined, on line \(rival.location.start.line) of \(home)")
  }

  /// The check passes over what an error makes meaningless, such as the arguments of an unknown filter.
  private func doubt(about spellings: [String]) -> RenameRefusal? {
    guard analysis.errorCount > 0 else { return nil }
    let unresolved = analysis.tree.tokens.withInsertions.first {
      $0.kind == .name && spellings.contains($0.text)
        && analysis.referents[SourceLocation(file, $0.span)] == nil
    }
    return unresolved.map {
      let line = file.position(of: $0.span.start).line
      return RenameRefusal(
        reason:
          "an error hides what \(TerminalText.quoted($0.text)) means on line \(line) of \(title), so a use could be missed"
      )
    }
  }

  private func confirm(_ changes: [FileChange], keep meanings: [RecipeMeaning], name: String)
    throws(RenameRefusal)
  {
    let edits = Dictionary(changes.map { ($0.file.path, $0.edits) }) { first, _ in first }
    var texts = openTexts
    for change in changes {
      let growth = change.edits.reduce(0) { $0 + $1.text.utf8.count - $1.range.count }
      guard change.file.text.utf8.count + growth <= SyntaxLimits.sourceBytes else {
        throw RenameRefusal(
          reason: "with that name a recipe would be longer than the limit of 1 MB of source")
      }
      if let path = change.file.path { texts[path] = change.file.text.applying(change.edits) }
    }
    for old in meanings {
      let text = old.text.applying(edits[old.canonicalPath] ?? [])
      let new = RecipeDocument(text, path: old.path, host: host, openTexts: texts)
      guard !environment.isCancelled else { throw Self.unfinished }
      guard old.survives(edits, as: RecipeMeaning(new)) else {
        throw RenameRefusal(
          reason: "\(TerminalText.quoted(name)) would change what a word in \(new.title) means")
      }
    }
  }
}
