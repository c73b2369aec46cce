import ImgFilters
import ImgSyntax

/// What can be told of a recipe's text, by position, whether or not it has errors. Positions are byte offsets.
package struct Analysis: Sendable {
  package let tree: SyntaxTree
  /// The warnings, and the errors that a picture of any size would meet.
  package let diagnostics: [Diagnostic]
  /// What the text defines, in its order. The names of the files that it imports are not among them.
  package let symbols: [Symbol]
  private let referents: [SourceLocation: Referent]
  private let types: [(span: Span, type: ValueType)]
  private let reaches: [(symbol: Symbol, reach: SourceLocation)]

  package init(
    _ source: SourceFile, overrides: [String: Override] = [:], host: any EvaluationHost = SealedEnvironment()
  ) {
    let index = SymbolIndex()
    var state = Evaluator.State(input: .unknown(.image))
    let checked = CheckedTree(SyntaxTree(parsing: source), host: host, state: &state, index: index)
    tree = checked.tree
    diagnostics = checked.fullReport(overrides: overrides, host: host).diagnostics
    symbols = index.symbols.values.filter { $0.location.file == source }
      .sorted { $0.location.span.start < $1.location.span.start }
    referents = index.referents.merging(index.symbols.mapValues(Referent.symbol)) { $1 }
    types = index.types.filter { $0.key.file == source }.map { ($0.key.span, $0.value) }
    reaches = index.reaches.filter { $0.reach.file == source }
  }

  /// The word that holds an offset or ends at it, and what it stands for.
  package func word(at offset: Int) -> (span: Span, referent: Referent)? {
    referents.first { $0.key.file == tree.file && $0.key.span.touches(offset) }.map {
      ($0.key.span, $0.value)
    }
  }

  /// Where a symbol is used, in this file and in those that it imports.
  package func references(to symbol: Symbol) -> [SourceLocation] {
    referents.filter { $0.value == .symbol(symbol) && $0.key != symbol.location }.keys
      .sorted { ($0.file.name, $0.span.start) < ($1.file.name, $1.span.start) }
  }

  /// The smallest expression around an offset whose type is known.
  package func expression(at offset: Int) -> (span: Span, type: ValueType)? {
    types.filter { $0.span.touches(offset) }.min { $0.span.end - $0.span.start < $1.span.end - $1.span.start }
  }

  /// The names that can be used at an offset, the latest first, without those that they hide.
  package func symbols(visibleAt offset: Int) -> [Symbol] {
    var taken: Set<String> = []
    return reaches.reversed().filter { $0.reach.span.touches(offset) }.map(\.symbol).filter { symbol in
      // Values, `def`s and modules do not hide one another.
      let suffix = symbol.kind == .definition ? "(" : symbol.kind == .module ? "." : ""
      return taken.insert(symbol.name + suffix).inserted
    }
  }
}

extension Span {
  fileprivate func touches(_ offset: Int) -> Bool { start <= offset && offset <= end }
}
