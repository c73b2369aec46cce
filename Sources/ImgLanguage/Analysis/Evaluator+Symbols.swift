import ImgSyntax

extension Evaluator {
  /// Set only where code is visited as it is written. In a call that is followed, it would be met a second time.
  var index: SymbolIndex? { options.index == nil || !visitsEveryBranch ? nil : options.index }

  /// Gives a name its meaning, from the offset `start` to the end of the scope.
  func declare<Meaning>(
    _ name: Name, _ kind: Symbol.Kind, as meaning: Meaning,
    in space: WritableKeyPath<Frame, Namespace<Meaning>>,
    type: ValueType?, from start: Int, in context: Context, isPrivate: Bool = false
  ) {
    let location = context.location(name.span)
    state.scopes.define(
      name.text, as: meaning, in: space, of: context.scope, at: location, isPrivate: isPrivate)
    guard let index, !isPrivate else { return }
    let definition = (meaning as? Closure)?.definition
    index.add(
      Symbol(name: name.text, kind: kind, location: location, type: type, end: start, definition: definition))
    index.addReach(reach(from: start, in: context), ofSymbolAt: location)
  }

  func reach(from start: Int, in context: Context) -> SourceLocation {
    context.location(Span(start, state.scopes.frames[context.scope.frame].end))
  }

  /// The meaning of a name that is used here.
  func use<Meaning>(_ name: Name, in space: (Frame) -> Namespace<Meaning>, in context: Context) -> Meaning? {
    guard let entry = state.scopes.entry(for: name.text, in: space, from: context.scope) else { return nil }
    index?.addUse(ofSymbolAt: entry.location, at: context.location(name.span))
    return entry.meaning
  }

  /// Takes down an expression's type, and its colour if that is written out.
  func indexValue(_ value: Value, of expression: Expression, in context: Context) {
    guard let index else { return }
    let location = context.location(expression.span)
    index.add(value.type, at: location)
    guard case .color = value, case .color(let color) = value.argument else { return }
    switch expression.kind {
    case .color: index.colors[location] = color
    case .name(let word) where index.referents[location] == .builtInValue(word):
      index.colors[location] = color
    case .call(let call) where index.referents[context.location(call.name.span)] == .function(call.name.text):
      let isLiteral = call.arguments.allSatisfy { if case .number = $0.value.kind { true } else { false } }
      if isLiteral { index.colors[location] = color }
    default: break
    }
  }

  func indexCall(_ call: Invocation, to callee: Callee, in context: Context) {
    guard let index else { return }
    let place = context.location(call.name.span)
    switch callee {
    case .definition(let closure):
      index.addUse(ofSymbolAt: SourceLocation(closure.file, closure.definition.name.span), at: place)
    case .filter(let signature): index.add(.filter(signature.name), at: place)
    case .form, .function, .query: index.add(.function(call.name.text), at: place)
    }
    let slots = callee.slots
    // Such a call is about to pass the limit of steps.
    guard slots.count * (call.arguments.count / 8) <= EvaluationLimits.steps else { return }
    for label in call.arguments.compactMap(\.label) {
      guard let position = callee.index(ofLabel: label.text, in: slots) else { continue }
      if case .definition(let closure) = callee {
        let name = SourceLocation(closure.file, closure.definition.parameters[position].name.span)
        index.addUse(ofSymbolAt: name, at: context.location(label.span))
      } else {
        index.add(.parameter(slots[position].name, of: call.name.text), at: context.location(label.span))
      }
    }
  }
}
