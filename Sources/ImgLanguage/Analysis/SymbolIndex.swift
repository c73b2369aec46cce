import ImgSyntax

/// Takes down the names and types that a check meets, for an `Analysis`.
final class SymbolIndex {
  private(set) var symbols: [SourceLocation: Symbol] = [:]
  private(set) var referents: [SourceLocation: Referent] = [:]
  private(set) var types: [SourceLocation: ValueType] = [:]
  /// Where each symbol can be used without a module's name before it, in the order of their definitions.
  private(set) var reaches: [(symbol: Symbol, reach: SourceLocation)] = []

  func add(_ symbol: Symbol) { symbols[symbol.location] = symbol }

  func addReach(_ reach: SourceLocation, ofSymbolAt location: SourceLocation) {
    if let symbol = symbols[location] { reaches.append((symbol, reach)) }
  }

  func add(_ referent: Referent, at location: SourceLocation) { referents[location] = referent }

  func addUse(ofSymbolAt definition: SourceLocation, at location: SourceLocation) {
    referents[location] = symbols[definition].map(Referent.symbol)
  }

  func add(_ type: ValueType?, at location: SourceLocation) { types[location] = type }
}
