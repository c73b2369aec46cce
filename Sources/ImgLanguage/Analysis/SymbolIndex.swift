import ImgFilters
import ImgSyntax

/// Takes down the names and types that a check meets, for an `Analysis`.
final class SymbolIndex {
  private(set) var symbols: [SourceLocation: Symbol] = [:]
  private(set) var referents: [SourceLocation: Referent] = [:]
  private(set) var types: [SourceLocation: ValueType] = [:]
  /// Where each symbol can be used without a module's name before it, in the order of their definitions.
  private(set) var reaches: [(symbol: Symbol, reach: SourceLocation)] = []
  var colors: [SourceLocation: ColorValue] = [:]
  /// The frame that each module's name stands for.
  var moduleFrames: [SourceLocation: Int] = [:]
  /// The outputs that tests name. A test may stand before its output.
  var testedOutputs: [SourceLocation: String] = [:]

  func add(_ symbol: Symbol) { symbols[symbol.location] = symbol }

  func addReach(_ reach: SourceLocation, ofSymbolAt location: SourceLocation) {
    if let symbol = symbols[location] { reaches.append((symbol, reach)) }
  }

  func add(_ referent: Referent, at location: SourceLocation) { referents[location] = referent }

  func addUse(ofSymbolAt definition: SourceLocation, at location: SourceLocation) {
    referents[location] = symbols[definition].map(Referent.symbol)
  }

  /// For when the check is over.
  func addUsesOfOutputs(in file: SourceFile) {
    let outputs = symbols.values.filter { $0.kind == .output && $0.location.file == file }
    let places = Dictionary(outputs.map { ($0.name, $0.location) }) {
      $0.span.start < $1.span.start ? $0 : $1
    }
    for (location, name) in testedOutputs {
      if let place = places[name] { addUse(ofSymbolAt: place, at: location) }
    }
  }

  func add(_ type: ValueType?, at location: SourceLocation) { types[location] = type }
}
