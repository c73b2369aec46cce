import ImgSyntax

/// A name that a recipe defines.
package struct Symbol: Hashable, Sendable {
  package enum Kind: Sendable {
    case value, param, definition
    /// A parameter of a `def`.
    case argument
    /// The name after `for`.
    case element
    case module, output
  }

  /// Names of different spaces do not hide one another.
  package enum Space: Sendable {
    case values, filters, modules, outputs
  }

  package let name: String
  package let kind: Kind
  /// Of the name, in the statement that defines it.
  package let location: SourceLocation
  /// Of its value or, for a `def`, of what it gives. Nil if that is not known.
  package let type: ValueType?
  /// The offset at which the text that defines it ends.
  package let end: Int
  package var definition: Definition?

  package var space: Space {
    switch kind {
    case .value, .param, .argument, .element: .values
    case .definition: .filters
    case .module: .modules
    case .output: .outputs
    }
  }
}

/// What a word in a recipe stands for.
package enum Referent: Hashable, Sendable {
  case symbol(Symbol)
  /// A built-in filter, in the spelling that was used.
  case filter(String)
  /// A built-in function, or `map`, `warp` or `repeat`.
  case function(String)
  /// Such as `width`, `pi` or a colour's name.
  case builtInValue(String)
  case choice(String)
  /// A label, with the full name of the parameter and the name of the built-in that has it.
  case parameter(String, of: String)
}

extension Symbol {
  /// The words that could stand for it if it had this name: a label may be shortened, as `radius` is to `r`.
  package func spellings(ifNamed name: String) -> [String] {
    kind == .argument ? Slot.labels(for: name) : [name]
  }
}
