import ImgFilters
import ImgSyntax

extension Evaluator {
  /// A call's arguments by the position of their parameter.
  struct Binding {
    var arguments: [Expression?]
    /// False after an error, when the arguments can still be checked but the call cannot be made.
    var isWhole = true
  }

  func invoke(_ call: Invocation, at span: Span, in context: Context) -> Value {
    guard let callee = resolve(call, in: context) else {
      for argument in call.arguments { checkStray(argument.value, in: context) }
      return .unknown(nil)
    }
    return invoke(callee, call, at: span, in: context)
  }

  func invoke(_ callee: Callee, _ call: Invocation, at span: Span, in context: Context) -> Value {
    let mark = waits.mark
    var value = apply(callee, call, at: span, in: context)
    guard waits.isActive else { return value }
    if callee.readsCurrentImage { waits.note(context.it) }
    // A stand-in is never measured. Where the size is all that a step leaves known, the later steps are still tried.
    if options.isOnStandIn, !value.isKnown, callee.keepsSize, context.it.isKnown { value = context.it }
    return settled(value, from: mark, at: span, in: context)
  }

  private func apply(_ callee: Callee, _ call: Invocation, at span: Span, in context: Context) -> Value {
    indexCall(call, to: callee, in: context)
    record(call, to: callee, in: context)
    if case .function(let function) = callee, function.parameters.isEmpty {
      return apply(variadic: function, call, at: span, in: context)
    }
    let slots = callee.slots
    charge(steps: 1 + slots.count * (1 + call.arguments.count / 8), at: span, in: context)
    guard !isHalted else { return .unknown(nil) }
    let binding = bind(call, to: callee, slots: slots, in: context)
    switch callee {
    case .definition(let closure): return apply(closure, call, binding, at: span, in: context)
    case .form(let form): return apply(form, binding, at: span, in: context)
    case .query(let function): return apply(function, binding, at: span, in: context)
    case .filter(let signature): return apply(signature, call, binding, at: span, in: context)
    case .function(let function):
      let values = binding.arguments.enumerated().map { index, argument in
        argument.map { evaluate($0, in: context) } ?? function.defaultValue(at: index) ?? Value(0)
      }
      return binding.isWhole ? apply(function, to: values, at: span, in: context) : .unknown(nil)
    }
  }

  private func apply(
    variadic function: BuiltInFunction, _ call: Invocation, at span: Span, in context: Context
  )
    -> Value
  {
    let values = call.arguments.map { evaluate($0.value, in: context) }
    if let label = call.arguments.lazy.compactMap(\.label).first {
      return fail(.type("'\(function.name)' takes no labels"), at: label.span, in: context)
    }
    return call.isDamaged ? .unknown(nil) : apply(function, to: values, at: span, in: context)
  }

  private func apply(_ function: BuiltInFunction, to values: [Value], at span: Span, in context: Context)
    -> Value
  {
    if function.isAbrupt, values.contains(where: \.varies) { context.pixel?.isAbrupt = true }
    // A short result can take long to work out.
    for value in values where value.size > 1 {
      // Counting a list does not go through it.
      if function.name != "count" { _ = charged(value, at: span, in: context) }
      if function.walksText, case .text(let text, _) = value {
        charge(steps: text.utf8.count, at: span, in: context)
      }
    }
    guard !isHalted else { return .unknown(nil) }
    return attempt(at: span, in: context) { () throws(Problem) in try function.body(values) }
  }

  /// Looks for errors in an argument that no parameter takes. What it was meant to be is not known, so a bare
  /// word could be a choice, and it could be part of a `map`.
  func checkStray(_ argument: Expression, in context: Context) {
    guard mode == .checking else { return }
    if case .name(let word) = argument.kind {
      _ = use(Name(word, argument.span), in: \.values, in: context)
      return
    }
    _ = evaluate(argument, over: PixelContext(image: nil, form: .encoded), in: context)
  }
}

extension Invocation {
  /// As it is written, with its module.
  package var fullName: String { (qualifiers + [name]).map(\.text).joined(separator: ".") }
}
