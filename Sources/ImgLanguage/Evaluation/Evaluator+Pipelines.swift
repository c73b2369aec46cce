import ImgFilters
import ImgSyntax

extension Evaluator {
  /// - Parameters:
  ///   - earlier: What the statement before left, if this pipeline is a statement that carries on from it.
  ///   - observe: Told of each stage, with what entered it and what it gave.
  func pipeline(
    _ stages: [Expression], after earlier: Trail.UnusedWork? = nil, in context: Context,
    observe: ((Expression, Value, Value) -> Void)? = nil
  ) -> Value {
    var (current, work) = (context.it, earlier)
    for (position, stage) in stages.enumerated() where position == 0 || !isHalted {
      let filtersBefore = budget.filtersApplied
      var input = current
      if position == 0 {
        current = evaluate(stage, in: context)
      } else {
        input = image(current, role: "what goes into '|'", at: stages[position - 1].span, in: context)
        let inner = context.with(it: input)
        current =
          call(spelledBy: stage).map { invoke($0, at: stage.span, in: inner) } ?? evaluate(stage, in: inner)
        index?.add(current.type, at: context.location(stage.span))
      }
      observe?(stage, input, current)
      let didWork = budget.filtersApplied > filtersBefore
      work = didWork ? review(stage, from: input, to: current, after: work, in: context) : nil
    }
    trail.unusedWork = work
    return current
  }

  /// After `|`, `name` and `module.name` are calls.
  func call(spelledBy stage: Expression) -> Invocation? {
    switch stage.kind {
    case .call(let call): return call
    case .name(let word): return Invocation(name: Name(word, stage.span))
    case .access(let base, let accessors):
      guard case .name(let module) = base.kind, accessors.count == 1, case .member(let name) = accessors[0]
      else { return nil }
      return Invocation(qualifiers: [Name(module, base.span)], name: name)
    default: return nil
    }
  }

  /// The built-in filter that a stage, which has just been run, calls.
  func filter(calledBy stage: Expression, in context: Context) -> Trail.AppliedFilter? {
    trail.lastFilter?.location == context.location(stage.span) ? trail.lastFilter : nil
  }

  /// Warns if the stage throws away the work of the one before it, and gives its own work.
  private func review(
    _ stage: Expression, from input: Value, to result: Value, after earlier: Trail.UnusedWork?,
    in context: Context
  ) -> Trail.UnusedWork? {
    guard case .image(let input) = input, case .image(let result) = result else { return nil }
    guard let applied = filter(calledBy: stage, in: context) else {
      return Trail.UnusedWork(image: result.fingerprint, span: stage.span, keepsSize: false)
    }
    let signature = applied.signature
    guard signature.replacesInput else {
      let keepsSize = signature.spelling == .native && signature.filter.sizing == .keeps
      return Trail.UnusedWork(image: result.fingerprint, span: stage.span, keepsSize: keepsSize)
    }
    if let earlier, earlier.image == input.fingerprint,
      earlier.keepsSize || !signature.usesInputSize(with: applied.arguments.mapValues(\.value)),
      applied.arguments.values.allSatisfy(\.value.images.isEmpty)
    {
      let before = TerminalText.quoted(String(context.file.text(of: earlier.span).prefix { $0 != "(" }))
      log.warn(
        "'\(signature.name)' makes a new picture, so the result of \(before) is thrown away",
        at: context.location(stage.span), hint: "to draw it on top, write 'blend(\(signature.name)(...))'")
    }
    return nil
  }
}
