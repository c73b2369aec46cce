import ImgSyntax

extension Recipe {
  /// Something wrong or doubtful in a recipe.
  public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    package let details: ImgSyntax.Diagnostic

    /// False for a warning.
    public var isError: Bool { details.severity == .error }
    /// What is wrong, in one line.
    public var message: String { details.message }
    /// A way to put it right, if one is known.
    public var hint: String? { details.hint }
    /// The recipe or import that it is in. Nil for a problem outside the text, such as an unknown `param`.
    public var path: String? { details.location?.file.name }
    /// The line, from 1.
    public var line: Int? { details.location?.start.line }
    /// The column in Unicode scalars, from 1.
    public var column: Int? { details.location?.start.column }

    /// The full report, with the line of the recipe and the calls that led there.
    public var description: String { String(DiagnosticRenderer().render(details).dropLast()) }

    package init(_ details: ImgSyntax.Diagnostic) {
      self.details = details.advising(\.advice)
    }
  }
}
