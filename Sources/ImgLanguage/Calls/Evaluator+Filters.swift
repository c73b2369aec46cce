import ImgFilters
import ImgSyntax

extension Evaluator {
  func apply(
    _ signature: Signature, _ call: Invocation, _ binding: Binding, at span: Span, in context: Context
  ) -> Value {
    var given: [Int: (value: Value, span: Span)] = [:]
    var doubts: [Int: FilterError] = [:]
    for (index, expression) in binding.arguments.enumerated() {
      guard let expression else { continue }
      let value = evaluate(expression, in: context, choices: signature.parameters[index].type.choices)
      charge(steps: value.size - 1, at: expression.span, in: context)
      given[index] = (value, expression.span)
      if signature.parameters[index].type == .path, case .text(_, let origin?) = value, mode == .checking {
        findings.pathLiterals.insert(origin)
      }
      // A number that was worked out may be small by design.
      if mode == .running, expression.isWrittenNumbers, let argument = value.argument {
        doubts[index] = signature.doubt(about: argument, at: index)
      }
      let others = alternatives(at: expression.span, in: context)
      guard !others.isEmpty, problem(with: value, at: index, of: signature) == nil else { continue }
      for (other, place) in others {
        if let problem = problem(with: other, at: index, of: signature) {
          fail(problem, at: place, in: context)
        }
      }
    }
    guard !isHalted else { return .unknown(nil) }
    if mode == .checking { budget.certainCost.addFilter(at: context.location(span)) }
    if signature.loadsPicture { findings.mayLoadPictures = true }
    return build(
      signature, given, doubts: doubts, isWhole: binding.isWhole, named: call.name.span, at: span, in: context
    )
  }

  private func build(
    _ signature: Signature, _ given: [Int: (value: Value, span: Span)], doubts: [Int: FilterError],
    isWhole: Bool, named nameSpan: Span,
    at span: Span, in context: Context
  ) -> Value {
    let arguments = given.compactMapValues { entry in
      entry.value.argument.map { (value: $0, span: entry.span) }
    }
    var faulted: Int?
    if mode == .running, isWhole, arguments.count == given.count, case .image(let input) = context.it {
      let files = RecipeEnvironment(evaluator: self, file: context.file, arguments: given.values.map(\.value))
      func place(of error: FilterError) -> SourceLocation {
        let path = files.hasFailed ? signature.parameters.firstIndex { $0.type == .path } : nil
        return context.location((error.parameterIndex ?? path).flatMap { given[$0]?.span } ?? nameSpan)
      }
      do {
        let values = arguments.mapValues(\.value)
        let image = try signature.apply(to: input, arguments: values, environment: files)
        for (index, doubt) in doubts.sorted(by: { $0.key < $1.key }) {
          log.warn(doubt.message, at: context.location(given[index]?.span ?? nameSpan), hint: doubt.hint)
        }
        for doubt in files.doubts { log.warn(doubt.message, at: place(of: doubt), hint: doubt.hint) }
        if !trail.isInMiniature {
          state.miniatures?.apply(signature, to: input, arguments: values, giving: image, environment: files)
        }
        trail.lastFilter = .init(location: context.location(span), signature: signature, arguments: arguments)
        return counted(image.from(signature.file(of: image, madeFrom: input)), at: span, in: context)
      } catch var error {
        haltIfCancelled()
        faulted = error.parameterIndex
        error.hint = error.hint ?? faulted.flatMap { doubts[$0]?.hint }
        let value = faulted.flatMap { given[$0]?.value }
        let problem = problem(error, value: value, type: faulted.map { signature.parameters[$0].type })
        let cause: Report.Cause =
          files.hasFailed ? .file : error.dependsOnSize && options.isOnStandIn ? .size : .recipe
        fail(problem, at: place(of: error), cause: cause, call: context.location(span))
      }
    }
    // The filter cannot be built, but each argument can still be judged by itself.
    for (index, entry) in given.sorted(by: { $0.key < $1.key }) where index != faulted {
      if let problem = problem(with: entry.value, at: index, of: signature) {
        fail(problem, at: entry.span, in: context)
      }
    }
    return .unknown(.image)
  }

  private func problem(with value: Value, at index: Int, of signature: Signature) -> Problem? {
    let parameter = signature.parameters[index]
    guard !value.varies else {
      let hint = "a filter is applied to the whole picture; work the effect into the formula instead"
      return .type("'\(parameter.name)' cannot differ from pixel to pixel", hint: hint)
    }
    if case .unknown(.list, _, _) = value, !parameter.type.mayTakeList {
      return .type("'\(parameter.name)' does not take a list", hint: parameter.summary)
    }
    guard let argument = value.argument(standIn: { Self.standIn(for: $0, givenTo: parameter.type) }) else {
      return nil
    }
    do {
      try signature.check(argument, at: index)
      return nil
    } catch {
      guard error.isMismatch || (value.isKnown && !error.dependsOnSize) else { return nil }
      return problem(error, value: value, type: parameter.type)
    }
  }

  /// A harmless value of a type, with which a parameter can say whether it takes that type.
  private static func standIn(for type: ValueType, givenTo parameter: ParameterType) -> Argument? {
    switch type {
    case .number: 1
    case .boolean: true
    case .text: .text(parameter.choices.first ?? "")
    case .choice: parameter.choices.first.map(Argument.choice)
    case .color: .color(.black)
    case .image: .image(.empty)
    case .list: nil
    }
  }

  private func problem(_ error: FilterError, value: Value?, type: ParameterType?) -> Problem {
    var hint: String?
    switch (value, type) {
    case (.text(let text, _), .image):
      hint = "to read a file, write 'load(\(RecipeFormatter.literal(for: String(text.prefix(200)))))'"
    case (.text(let text, _), .color) where text.hasPrefix("#") || ColorNames.bits(of: text) != nil:
      hint = "a colour is written without quotes"
    case (.text(let text, _), .number), (.text(let text, _), .length):
      hint = Double(text).map { _ in "a number is written without quotes" }
    case (.text(let word, _), .some(let type)), (.choice(let word), .some(let type)):
      hint = Suggestion.hint(for: word, among: type.choices)
    case (.some(let value), .some(let type)) where value.type == .image && !type.choices.isEmpty:
      hint = "a choice that is also the name of a filter can be written in quotes"
    default: break
    }
    return Problem(
      message: error.message, hint: error.hint ?? hint, isStatic: error.isMismatch, remedy: error.remedy)
  }
}

extension Expression {
  /// Whether it is a number, or a short list of them, as it stands.
  fileprivate var isWrittenNumbers: Bool {
    switch kind {
    case .number: true
    case .list(let items):
      items.count <= 4 && items.allSatisfy { if case .number = $0.kind { true } else { false } }
    default: false
    }
  }
}

extension ParameterType {
  fileprivate var mayTakeList: Bool {
    switch self {
    case .number, .length, .integer, .boolean, .angle, .text, .image, .choice, .path: false
    default: true
    }
  }
}
