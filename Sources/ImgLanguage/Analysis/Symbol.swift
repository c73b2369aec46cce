import ImgSyntax

/// A name that a recipe defines.
package struct Symbol: Hashable, Sendable {
  package enum Kind: Sendable {
    case value, param, definition
    /// A parameter of a `def`.
    case argument
    case module, output
  }

  package let name: String
  package let kind: Kind
  /// Of the name, in the statement that defines it.
  package let location: SourceLocation
  /// Of its value or, for a `def`, of what it gives. Nil if that is not known.
  package let type: ValueType?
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
