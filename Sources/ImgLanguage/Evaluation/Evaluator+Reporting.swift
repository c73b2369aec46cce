import ImgSyntax

extension Evaluator {
  private static let shownCallers = 8
  /// A loop can meet one error again and again.
  private static let toleratedFailures = 5000

  /// Reports a problem, and gives the unknown value that stands for the result.
  @discardableResult
  func fail(_ problem: Problem, at span: Span, in context: Context, giving type: ValueType? = nil) -> Value {
    fail(problem, at: context.location(span))
    return .unknown(type)
  }

  func fail(_ problem: Problem, at location: SourceLocation?, isFileFailure: Bool = false) {
    failures += 1
    guard mode == .running || problem.isStatic else { return }
    add(
      Diagnostic(.error, problem.message, at: location, hint: problem.hint, remedy: problem.remedy),
      isFileFailure: isFileFailure)
    if report.isFull || (mode == .running && failures > Self.toleratedFailures) { report.wasCutShort = true }
  }

  /// Evaluates an operation on values, and reports its problem if it has one.
  func attempt(at span: Span, in context: Context, _ operation: () throws(Problem) -> Value) -> Value {
    do {
      return charged(try operation(), at: span, in: context)
    } catch {
      return fail(error, at: span, in: context)
    }
  }

  /// Ends the evaluation with an error.
  func halt(_ message: String, at location: SourceLocation?) {
    add(Diagnostic(.error, message, at: location))
    failures += 1
    report.wasCutShort = true
  }

  /// Adds a diagnostic with the calls that led to it.
  func add(_ diagnostic: Diagnostic, isFileFailure: Bool = false) {
    guard !isHalted else { return }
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
    let traced = Diagnostic(
      diagnostic.severity, message, at: location, hint: diagnostic.hint, remedy: diagnostic.remedy,
      notes: diagnostic.notes + notes)
    let order = (callers.first?.location ?? location)?.span.start ?? .max
    report.add(Report.Entry(diagnostic: traced, order: order, isFileFailure: isFileFailure))
  }

  /// The value if it is an image, and otherwise an unknown image, after an error if its type rules one out.
  func image(_ value: Value, role: String, at span: Span, in context: Context, hint: String? = nil) -> Value {
    if let wrong = alternatives(at: span, in: context).first(where: { !$0.value.fits(.image) }),
      value.fits(.image)
    {
      return image(wrong.value, role: role, at: wrong.span, in: context, hint: hint)
    }
    if case .image = value { return value }
    guard !value.fits(.image) else { return .unknown(.image) }
    return fail(
      .type("\(role) must be an image, not \(value.noun)", hint: hint), at: span, in: context, giving: .image)
  }
}
