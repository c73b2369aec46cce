import ImgFilters
import ImgSyntax

/// What can be told of a recipe's text, by position, whether or not it has errors. Positions are byte offsets.
package struct Analysis: Sendable {
  /// What the text defines, in its order. The names of the files that it imports are not among them.
  package let symbols: [Symbol]
  /// What each word stands for, in this file and in those that it imports.
  package let referents: [SourceLocation: Referent]
  /// The colours that are written out, such as `#f80`, `gold` and `rgb(255, 136, 0)`, in the order of the text.
  package let colors: [(span: Span, color: ColorValue)]
  let symbolsByLocation: [SourceLocation: Symbol]
  private let checked: CheckedTree
  private let types: [(span: Span, type: ValueType)]
  private let reaches: [(symbol: Symbol, reach: SourceLocation)]
  private let finalScopes: Scopes
  private let moduleFrames: [SourceLocation: Int]

  /// - Parameter host: Reads the imports.
  package init(_ source: SourceFile, host: any EvaluationHost = SealedEnvironment()) {
    let index = SymbolIndex()
    var state = Evaluator.State(input: .unknown(.image))
    checked = CheckedTree(SyntaxTree(parsing: source), host: host, state: &state, index: index)
    index.addUsesOfOutputs(in: source)
    symbols = index.symbols.values.filter { $0.location.file == source }
      .sorted { $0.location.span.start < $1.location.span.start }
    referents = index.referents.merging(index.symbols.mapValues(Referent.symbol)) { $1 }
    colors = index.colors.filter { $0.key.file == source }.map { ($0.key.span, $0.value) }
      .sorted { $0.span.start < $1.span.start }
    types = index.types.filter { $0.key.file == source }.map { ($0.key.span, $0.value) }
    reaches = index.reaches.filter { $0.reach.file == source }
    (symbolsByLocation, finalScopes, moduleFrames) = (index.symbols, state.scopes, index.moduleFrames)
  }

  package var tree: SyntaxTree { checked.tree }
  /// Whether every statement was visited. A limit or a cancellation can prevent that.
  package var isComplete: Bool { !checked.report.wasCutShort }
  /// How many errors there are in the syntax, the names and the types.
  package var errorCount: Int { checked.report.diagnostics.count { $0.severity == .error } }
  /// What each `import` leads to, also in the imported files, by the place of its path or name.
  package var imports: [SourceLocation: SyntaxTree] { checked.findings.modules }

  /// The warnings, and the errors that a picture of any size would meet. This runs the recipe, which can take long.
  package func diagnostics(host: any EvaluationHost = SealedEnvironment()) -> [Diagnostic] {
    checked.fullReport(host: host).diagnostics
  }

  /// The word that holds an offset or ends at it, and what it stands for.
  package func word(at offset: Int) -> (span: Span, referent: Referent)? {
    // The name of an output can have other words inside it.
    referents.filter { $0.key.file == tree.file && $0.key.span.touches(offset) }
      .max { $0.key.span.start < $1.key.span.start }.map { ($0.key.span, $0.value) }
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
    var taken: [Symbol.Space: Set<String>] = [:]
    return reaches.reversed().filter { $0.reach.span.touches(offset) }.map(\.symbol).filter {
      taken[$0.space, default: []].insert($0.name).inserted
    }
  }

  /// A symbol of this name that can be used in some place where the given one can.
  package func rival(of symbol: Symbol, named name: String) -> Symbol? {
    guard let own = reaches.first(where: { $0.symbol == symbol })?.reach.span else { return nil }
    return reaches.first { other, reach in
      other.name == name && other.space == symbol.space && other != symbol
        && reach.span.start <= own.end && own.start <= reach.span.end
    }?.symbol
  }

  /// Whether a symbol of this file stands outside every block, loop and `def`.
  package func isTopLevel(_ symbol: Symbol) -> Bool {
    symbol.kind == .output || reaches.contains { $0.symbol == symbol && $0.reach.span.end == .max }
  }

  /// Those of the blocks, loops and `def`s around an offset, the earliest first.
  func localSymbols(visibleAt offset: Int) -> [Symbol] {
    reaches.filter {
      $0.reach.span.start < offset && offset <= $0.reach.span.end && $0.reach.span.end != .max
    }
    .map(\.symbol)
  }

  /// A scope with just these names, of which a later one hides an earlier one.
  func scopes(holding symbols: [Symbol]) -> (Scopes, Scope) {
    var scopes = finalScopes
    let scope = scopes.push(inside: nil)
    for symbol in symbols {
      let (name, place) = (symbol.name, symbol.location)
      if let definition = symbol.definition {
        let closure = Closure(definition: definition, file: place.file, scope: scope)
        scopes.define(name, as: closure, in: \.functions, of: scope, at: place)
      } else if symbol.kind == .module {
        scopes.define(name, as: moduleFrames[place], in: \.modules, of: scope, at: place)
      } else {
        scopes.define(name, as: .unknown(symbol.type), in: \.values, of: scope, at: place)
      }
    }
    return (scopes, scope)
  }
}

extension Span {
  /// Whether it holds the offset or ends at it.
  package func touches(_ offset: Int) -> Bool { start <= offset && offset <= end }
}
