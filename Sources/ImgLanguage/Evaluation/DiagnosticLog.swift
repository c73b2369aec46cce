import ImgSyntax
import ImgSystem

/// Collects the diagnostics of one walk, each with the calls that led to it.
struct DiagnosticLog {
  /// A call or an import that is under way.
  struct Caller {
    let name: String
    let location: SourceLocation
    var isImport = false
  }

  private static let shownCallers = 8

  var report = Report()
  var callers: [Caller] = []
  /// The name and the element of each loop that is under way.
  var turns: [(name: String, element: Value)] = []
  /// Counts errors, also those that are repeats or that the walk does not report.
  var failures = 0
  /// Guessing at a name is slow, and a `def` can meet the same one at every call.
  var unknownNames: [SourceLocation: Problem] = [:]

  /// Ends the walk with an error.
  mutating func halt(_ message: String, at location: SourceLocation?, remedy: Remedy? = nil) {
    add(Diagnostic(.error, message, at: location, remedy: remedy))
    failures += 1
    report.wasCutShort = true
  }

  /// Records a call or an import, unless there are too many under way.
  mutating func enter(_ caller: Caller) -> Bool {
    guard callers.count < EvaluationLimits.calls else {
      let kind = caller.isImport ? "imports" : "calls"
      halt(
        "\(kind) are nested deeper than the limit of \(EvaluationLimits.calls) levels", at: caller.location)
      return false
    }
    callers.append(caller)
    return true
  }

  mutating func warn(_ message: String, at location: SourceLocation, hint: String?) {
    // Warnings alone must not fill the report, which would make them an error.
    guard report.count < SyntaxLimits.diagnostics / 2 else { return }
    add(Diagnostic(.warning, message, at: location, hint: hint))
  }

  mutating func add(_ diagnostic: Diagnostic, cause: Report.Cause = .recipe, call: SourceLocation? = nil) {
    guard !report.wasCutShort else { return }
    var (message, location, callers) = (diagnostic.message, diagnostic.location, callers)
    // Nobody can open a built-in module, so its errors belong to the user's call.
    while location.map({ BuiltInModule.owns($0.file) }) == true, let caller = callers.popLast() {
      message = "in \(TerminalText.quoted(caller.name)): \(diagnostic.message)"
      location = caller.location
    }
    var notes = callers.reversed().map { caller in
      let name = TerminalText.quoted(caller.name)
      return Diagnostic.Note(
        caller.isImport ? "in the import of \(name)" : "in the call to \(name)", at: caller.location)
    }
    if notes.count > Self.shownCallers + 1 {
      let hidden = Self.shownCallers / 2..<notes.count - Self.shownCallers / 2
      notes.replaceSubrange(hidden, with: [Diagnostic.Note("through \(hidden.count) more calls")])
    }
    let elements = turns.suffix(4).compactMap { name, element in
      element.size > 20 || element.type == .image
        ? nil : element.literal.map { "\(name) is \($0.prefix(60))" }
    }
    if !elements.isEmpty { notes.insert(Diagnostic.Note("when \(elements.listed(with: "and"))"), at: 0) }
    let traced = Diagnostic(
      diagnostic.severity, message, at: location, hint: diagnostic.hint, remedy: diagnostic.remedy,
      notes: diagnostic.notes + notes)
    let order = (callers.first?.location ?? location)?.span.start ?? .max
    report.add(Report.Entry(diagnostic: traced, order: order, cause: cause, call: call))
  }
}
