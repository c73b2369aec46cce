import ImgSyntax

extension Evaluator {
  /// A loop can meet one error again and again.
  private static let toleratedFailures = 5000

  /// Reports a problem, and gives the unknown value that stands for the result.
  @discardableResult
  func fail(_ problem: Problem, at span: Span, in context: Context, giving type: ValueType? = nil) -> Value {
    fail(problem, at: context.location(span))
    return .unknown(type)
  }

  func fail(
    _ problem: Problem, at location: SourceLocation?, cause: Report.Cause = .recipe,
    call: SourceLocation? = nil
  ) {
    log.failures += 1
    guard mode == .running || problem.isStatic else { return }
    var hint = problem.hint
    // A wrong type that only a run finds comes from a value whose type the check could not know.
    if problem.isStatic, let tag = trail.missingNumberTag {
      hint = #"this picture has no \#(tag); write 'exif("\#(tag)", default: ...)' with a number"#
    }
    log.add(
      Diagnostic(.error, problem.message, at: location, hint: hint, remedy: problem.remedy),
      cause: cause, call: call)
    if log.report.isFull || (mode == .running && log.failures > Self.toleratedFailures) {
      log.report.wasCutShort = true
    }
  }

  /// Evaluates an operation on values, and reports its problem if it has one.
  func attempt(at span: Span, in context: Context, _ operation: () throws(Problem) -> Value) -> Value {
    do {
      return charged(try operation(), at: span, in: context)
    } catch {
      return fail(error, at: span, in: context)
    }
  }

  /// The value if it is an image, and otherwise an unknown image, after an error if its type rules one out.
  func image(_ value: Value, role: String, at span: Span, in context: Context, hint: String? = nil) -> Value {
    if let wrong = alternatives(at: span, in: context).first(where: { !$0.value.fits(.image) }),
      value.fits(.image)
    {
      return image(wrong.value, role: role, at: wrong.span, in: context, hint: hint)
    }
    if case .image = value { return value }
    guard !value.fits(.image) else { return .unknown(.image, wait: value.ticket) }
    return fail(
      .type("\(role) must be an image, not \(value.noun)", hint: hint), at: span, in: context, giving: .image)
  }
}
