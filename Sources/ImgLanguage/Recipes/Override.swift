import ImgFilters
import ImgSyntax

/// A value for a `param`, from outside the recipe or from a `test`.
package struct Override: Sendable {
  enum Source: Sendable {
    case text(String)
    case value(Argument)
    case expression(Expression, SourceFile)
  }

  let source: Source
  /// Where a `test` gives it.
  var location: SourceLocation?

  /// As from `--set`: it is read by the type of the default.
  package static func text(_ text: String) -> Override { Override(source: .text(text)) }
  package static func value(_ value: Argument) -> Override { Override(source: .value(value)) }
}

/// One expectation of a `test` statement.
package struct RecipeTest: Sendable {
  /// The paths are joined to the recipe's folder already.
  package let input: String
  /// Nil for the recipe's result.
  package let output: String?
  package let expectedValue: Argument
  package let margin: Margin
  /// The value as the path of a picture, if it is text.
  package let expectedPath: String?
  package let overrides: [String: Override]
  package let location: SourceLocation
}
