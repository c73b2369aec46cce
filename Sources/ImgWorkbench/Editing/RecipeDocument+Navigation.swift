import ImgLanguage
import ImgSyntax

extension RecipeDocument {
  /// A place where a name is defined or used.
  package struct Occurrence: Sendable {
    package let place: RecipePlace
    package let isDefinition: Bool
  }

  /// Where the name at an offset is defined, or the start of the file that an `import` there names.
  package func definition(at offset: Int) -> RecipePlace? {
    let position = sourceOffset(of: offset)
    let imported = analysis.imports.first { $0.key.file == file && $0.key.span.touches(position) }
    let target =
      symbol(at: offset)?.symbol.location ?? imported.map { SourceLocation($0.value.file, Span(at: 0)) }
    guard let target, !target.file.isBuiltInModule else { return nil }
    var finder = PlaceFinder(self)
    return finder.place(of: target)
  }

  /// Of the name at an offset, in this text alone and in its order.
  package func occurrences(at offset: Int) -> [Occurrence] {
    symbol(at: offset).map { occurrences(of: $0.symbol) } ?? []
  }

  /// Of the name at an offset, here and in every recipe that the search finds.
  package func occurrences(at offset: Int, in search: RecipeSearch) -> [Occurrence] {
    guard let symbol = symbol(at: offset)?.symbol else { return [] }
    var found: [Occurrence] = []
    let spellings = symbol.spellings(ifNamed: symbol.name)
    visitDocuments(seeing: symbol, in: search, where: { $0.mayHold(anyOf: spellings) }) { document, same in
      found += same.map(document.occurrences) ?? []
    }
    return found
  }

  func symbol(at offset: Int) -> (span: Span, symbol: Symbol)? {
    guard let word = analysis.word(at: sourceOffset(of: offset)), case .symbol(let symbol) = word.referent
    else {
      return nil
    }
    return (word.span, symbol)
  }

  func occurrences(of symbol: Symbol) -> [Occurrence] {
    var finder = PlaceFinder(self)
    return ([symbol.location] + analysis.references(to: symbol)).filter { $0.file == file }
      .sorted { $0.span.start < $1.span.start }
      .map { Occurrence(place: finder.place(of: $0), isDefinition: $0 == symbol.location) }
  }

  /// Visits this document, and each other that defines the symbol or imports it, with its own symbol for it.
  /// An error, such as an import cycle, can leave a document without one.
  ///
  /// - Parameter matters: Whether a recipe that may import the symbol is worth checking.
  /// - Returns: Whether none can have been missed.
  @discardableResult
  func visitDocuments(
    seeing symbol: Symbol, in search: RecipeSearch, where matters: (RecipeSkim) -> Bool,
    _ visit: (RecipeDocument, Symbol?) -> Void
  )
    -> Bool
  {
    visit(self, symbol)
    let isShared = [.value, .param, .definition].contains(symbol.kind) && analysis.isTopLevel(symbol)
    guard symbol.location.file != file || isShared || symbol.kind == .argument else { return true }
    guard let home = identity(of: symbol.location.file) else { return true }
    let known = [canonicalPath, symbol.location.file.isBuiltInModule ? nil : home].compactMap { $0 }
    var isComplete = true
    let isExhaustive = search.visitRecipes(near: known, and: importedPaths, openTexts: openTexts, host: host)
    {
      path, identity, text in
      guard identity != canonicalPath,
        identity == home || (text.mentions("import") && matters(RecipeSkim(text: text)))
      else { return }
      let other = RecipeDocument(text, path: path, host: host, openTexts: openTexts)
      if let same = other.symbol(like: symbol, in: home) {
        visit(other, same)
      } else if identity == home || other.importedPaths.contains(home) {
        isComplete = isComplete && other.analysis.isComplete
        visit(other, nil)
      }
    }
    return isComplete && isExhaustive
  }

  /// A name for a file that is the same in every analysis.
  func identity(of source: SourceFile) -> String? {
    source == file
      ? canonicalPath : source.isBuiltInModule ? source.name : environment.identity(ofRecipeAt: source.name)
  }

  private func symbol(like symbol: Symbol, in home: String) -> Symbol? {
    let files = Set([file] + analysis.imports.values.map(\.file))
    guard let source = files.first(where: { identity(of: $0) == home }),
      case .symbol(let same) = analysis.referents[SourceLocation(source, symbol.location.span)]
    else { return nil }
    return same
  }
}
