import ImgSystem

/// Something wrong or doubtful in a recipe, and where.
package struct Diagnostic: Hashable, Sendable {
  package enum Severity: String, Sendable {
    case error, warning
  }

  /// Another place that bears on the problem, such as a call that led to it.
  package struct Note: Hashable, Sendable {
    package let message: String
    package let location: SourceLocation?

    package init(_ message: String, at location: SourceLocation? = nil) {
      self.message = message
      self.location = location
    }
  }

  package let severity: Severity
  package let message: String
  /// Nil for a problem outside any file, such as an override of a `param` that does not exist.
  package let location: SourceLocation?
  package var hint: String?
  /// A front end turns it into the hint.
  package var remedy: Remedy?
  package var notes: [Note]

  package init(
    _ severity: Severity = .error, _ message: String, at location: SourceLocation?, hint: String? = nil,
    remedy: Remedy? = nil, notes: [Note] = []
  ) {
    self.severity = severity
    self.message = message
    self.location = location
    self.hint = hint
    self.remedy = remedy
    self.notes = notes
  }

  /// The same diagnostic, with its remedy as the hint.
  package func advising(_ words: (Remedy) -> String) -> Diagnostic {
    var advised = self
    advised.hint = remedy.map(words) ?? hint
    return advised
  }
}

extension [Diagnostic] {
  package var hasErrors: Bool { contains { $0.severity == .error } }

  /// No more than the limit, and then an error that says so.
  package var limited: [Diagnostic] {
    guard count > SyntaxLimits.diagnostics else { return self }
    let message = "there are more than \(SyntaxLimits.diagnostics) problems; the rest are not shown"
    return prefix(SyntaxLimits.diagnostics) + [Diagnostic(.error, message, at: nil)]
  }
}
