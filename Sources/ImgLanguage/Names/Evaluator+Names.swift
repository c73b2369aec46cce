import ImgFilters
import ImgSyntax

/// What a word before `(` or after `|` stands for.
enum Callee {
  case definition(Closure)
  case form(SpecialForm)
  case function(BuiltInFunction)
  case query(PictureFunction)
  case filter(Signature)

  /// The built-in meaning of a word.
  init?(builtIn name: String) {
    if let form = SpecialForm(rawValue: name) {
      self = .form(form)
    } else if let function = BuiltInFunction.byName[name] {
      self = .function(function)
    } else if let function = PictureFunction(rawValue: name) {
      self = .query(function)
    } else if let signature = Catalogue.signature(named: name) {
      self = .filter(signature)
    } else {
      return nil
    }
  }

  static var builtInNames: [String] {
    SpecialForm.allCases.map(\.rawValue) + BuiltInFunction.all.map(\.name)
      + PictureFunction.allCases.map(\.rawValue) + Catalogue.names
  }

  var slots: [Slot] {
    switch self {
    case .definition(let closure):
      closure.definition.parameters.map { Slot(name: $0.name.text, isRequired: $0.defaultValue == nil) }
    case .form(let form): form.slots
    case .function(let function):
      function.parameters.enumerated().map {
        Slot(name: $1, isRequired: function.defaultValue(at: $0) == nil)
      }
    case .query(let function): function.slots
    case .filter(let signature): signature.parameters.map(Slot.init)
    }
  }

  /// Whether it works on `it`, though no argument names that.
  var readsCurrentImage: Bool {
    switch self {
    case .form, .filter: true
    case .definition, .function, .query: false
    }
  }

  var keepsSize: Bool {
    switch self {
    case .form(let form): form != .repeat
    case .filter(let signature): signature.spelling == .native && signature.filter.sizing == .keeps
    case .definition, .function, .query: false
    }
  }
}

extension Evaluator {
  static let builtInValues = ["width", "height", "pi"] + momentValues

  /// Every word that some parameter offers. Such a word is a value by itself, so that a name can hold it.
  static let choiceWords: Set<String> = Set(
    Category.allCases.flatMap(\.filters).flatMap(\.parameters).flatMap(\.info.type.choices)
      + SpecialForm.allCases.flatMap(\.slots).flatMap(\.choices)
      + OutputSetting.allCases.flatMap(\.choices))

  func callee(named name: String, in context: Context) -> Callee? {
    if let closure = state.scopes.find(name, in: \.functions, from: context.scope) {
      return .definition(closure)
    }
    if let known = trail.builtIns[name] { return known }
    trail.builtIns[name] = Callee(builtIn: name)
    return trail.builtIns[name]
  }

  /// A word by itself: a choice that is offered, a value, a filter, or any other choice.
  func value(of name: Name, in context: Context, choices: [String]) -> Value {
    let word = name.text
    func choice() -> Value {
      index?.add(.choice(word), at: context.location(name.span))
      return .choice(word)
    }
    // A recipe could give this name to a point before it became a choice.
    let isOwnName =
      word == Focus.attentionWord && state.scopes.find(word, in: \.values, from: context.scope) != nil
    if choices.contains(word), !isOwnName { return choice() }
    if let value = use(name, in: \.values, in: context) { return value }
    do {
      if let value = try builtInValue(name, in: context) {
        index?.add(.builtInValue(word), at: context.location(name.span))
        return value
      }
    } catch {
      return fail(error, at: name.span, in: context, giving: .number)
    }
    if let callee = callee(named: word, in: context) {
      let isChoice = callee.slots.contains(where: \.isRequired) && Self.choiceWords.contains(word)
      return isChoice ? choice() : invoke(callee, Invocation(name: name), at: name.span, in: context)
    }
    return Self.choiceWords.contains(word)
      ? choice() : failAtUnknownValue(name, in: context, choices: choices)
  }

  private func builtInValue(_ name: Name, in context: Context) throws(Problem) -> Value? {
    let word = name.text
    switch word {
    case "width", "height":
      waits.note(context.it)
      return try member(name, of: context.it, in: context)
    case "pi": return Value(Double.pi)
    case _ where Self.momentValues.contains(word):
      // A recipe's own `def frame` hides the value, so that a bare `frame` calls it.
      return state.scopes.find(word, in: \.functions, from: context.scope) == nil
        ? try momentValue(word) : nil
    case "x", "y":
      guard let pixel = context.pixel, state.scopes.hasPosition(context.scope) else { return nil }
      let frame = pixel.image?.extent ?? .empty
      guard !frame.isInfinite else {
        throw .infinite("'\(word)' is measured from the top left, but the image is infinite")
      }
      let position = word == "x" ? Point.current.x - Scalar(frame.minX) : Point.current.y - Scalar(frame.minY)
      pixel.readsPosition = true
      return .number(Quantity(.varying(position * Scalar(1 / pixel.scale))))
    default: return ColorNames.bits(of: word).map(Value.init(colorBits:))
    }
  }

  /// The value of `module.name`, or nil if the base is no module.
  func moduleMember(_ base: Expression, _ accessor: Expression.Accessor, in context: Context) -> Value? {
    guard case .name(let word) = base.kind, case .member(let name) = accessor,
      let module = use(Name(word, base.span), in: \.modules, in: context)
    else { return nil }
    guard let frame = module else { return .unknown(nil) }
    if let entry = state.scopes.frames[frame].values.exportedEntry(name.text) {
      index?.addUse(ofSymbolAt: entry.location, at: context.location(name.span))
      return entry.meaning
    }
    let isFunction = state.scopes.frames[frame].functions.export(name.text) != nil
    guard isFunction || state.scopes.find(word, in: \.values, from: context.scope) == nil else { return nil }
    let call = Invocation(qualifiers: [Name(word, base.span)], name: name)
    return invoke(call, at: base.span.through(name.span), in: context)
  }

  /// What a call calls. Nil after an error.
  func resolve(_ call: Invocation, in context: Context) -> Callee? {
    guard let qualifier = call.qualifiers.first else {
      if let callee = callee(named: call.name.text, in: context) { return callee }
      failAtUnknownFilter(call.name, in: context)
      return nil
    }
    guard let module = use(qualifier, in: \.modules, in: context) else {
      failAtUnknownModule(qualifier, member: call.name, in: context)
      return nil
    }
    guard let frame = module.map({ state.scopes.frames[$0] }) else { return nil }
    if call.qualifiers.count == 1, let closure = frame.functions.export(call.name.text) {
      return .definition(closure)
    }
    guard !frame.isIncomplete else { return nil }
    let missing = call.qualifiers.dropFirst().first ?? call.name
    let hint =
      frame.values.export(missing.text) != nil
      ? "that is a value, not a filter"
      : Suggestion.hint(
        for: missing.text, among: frame.functions.exports.map(\.name) + frame.values.exports.map(\.name))
    let message =
      "\(TerminalText.quoted(qualifier.text)) has no filter named \(TerminalText.quoted(missing.text))"
    fail(.type(message, hint: hint), at: missing.span, in: context)
    return nil
  }
}
