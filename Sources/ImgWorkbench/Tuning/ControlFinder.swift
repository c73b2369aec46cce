import ImgFilters
import ImgLanguage
import ImgSyntax

/// Finds what can be tuned in a recipe that has been evaluated.
struct ControlFinder {
  /// What each call in the text calls.
  let targets: [Span: Evaluation.Target]
  /// An argument that is just one of these moves with that `param`'s control.
  let parameterNames: Set<String>

  /// Its own parameters, and then the values written in the calls inside it.
  func controls(of step: Evaluation.Step) -> [Control] {
    guard let call = step.call else { return [] }
    let frame = step.input.extent
    let inner = call.arguments.flatMap { controls(writtenIn: $0.value, frame: frame) }
    if let signature = step.signature { return controls(of: step, call, signature) + inner }
    return controls(of: call, includingDefaults: true, frame: frame) + inner
  }

  /// The values that are written out in the calls of an expression.
  func controls(writtenIn expression: Expression, frame: PixelRect) -> [Control] {
    let (own, parts): ([Control], [Expression]) =
      switch expression.kind {
      case .parenthesized(let inner): ([], [inner])
      case .pipeline(let parts), .list(let parts): ([], parts)
      case .conditional(let branches, let otherwise): ([], branches.map(\.value) + [otherwise])
      case .block(let statements, let result):
        (statements.flatMap { controls(writtenIn: $0, frame: frame) }, [result])
      case .call(let call):
        (controls(of: call, includingDefaults: false, frame: frame), call.arguments.map(\.value))
      default: ([], [])
      }
    return own + parts.flatMap { controls(writtenIn: $0, frame: frame) }
  }

  func controls(writtenIn statement: Statement, frame: PixelRect) -> [Control] {
    switch statement.kind {
    case .let(let name, let value):
      ControlMaker(label: ParameterInfo.displayName(of: name.text)).controls(spelledBy: value)
        + controls(writtenIn: value, frame: frame)
    case .output(let output): controls(writtenIn: output.value, frame: frame)
    case .expression(let expression): controls(writtenIn: expression, frame: frame)
    case .loop(let loop): loop.body.flatMap { controls(writtenIn: $0, frame: frame) }
    default: []
    }
  }

  /// - Parameter steps: What one of these gives it to says which words it takes, or that it must be whole.
  static func controls(
    of parameter: Evaluation.Parameter, written: Expression, label: String, usedIn steps: [Evaluation.Step]
  ) -> [Control] {
    let uses = steps.flatMap { step -> [ParameterType] in
      func isIt(_ span: Span) -> Bool { step.location.file.text(of: span) == parameter.name }
      if step.name == SpecialForm.repeat.rawValue, let count = step.call?.arguments.first,
        isIt(count.value.span)
      {
        return [.integer]
      }
      return step.arguments.filter { isIt($0.value.span) }.compactMap {
        step.signature?.parameters[$0.key].type
      }
    }
    switch parameter.value {
    case .number(let value, let unit) where value.isFinite:
      let slider = Slider(
        label: label, value: value, unit: unit, range: parameter.range, isWhole: uses.contains(.integer))
      return [Control(slider, at: .written(written.span))]
    case .choice(let word):
      let maker = ControlMaker(label: label, choices: uses.first?.choices ?? words(thatGoWith: word))
      return maker.controls(for: parameter.value, written: written)
    default: return ControlMaker(label: label).controls(for: parameter.value, written: written)
    }
  }

  /// Those of every parameter that takes the word.
  private static func words(thatGoWith word: String) -> [String] {
    var seen: Set<String> = []
    return Catalogue.signatures.flatMap(\.parameters).map(\.type.choices).filter { $0.contains(word) }
      .joined()
      .filter { seen.insert($0).inserted }
  }

  private func controls(of step: Evaluation.Step, _ call: Invocation, _ signature: Signature) -> [Control] {
    let (frame, result) = (step.input.extent, step.image.extent)
    let sides = ["width": (result.width, frame.width), "height": (result.height, frame.height)]
    return signature.parameters.enumerated().flatMap { index, declared -> [Control] in
      var info = declared
      // The sides of a crop or a resize that are left out start at the result's, and reach the picture's.
      if signature.filter.sizing == .changes, info.defaultValue == nil, !frame.isInfinite,
        let (now, whole) = sides[info.name]
      {
        (info.defaultValue, info.sliderRange) = (.number(Double(now), .none), 1...Double(max(now, whole, 2)))
      }
      let given = step.arguments[index]
      let written = call.arguments.first { $0.value.span == given?.span }?.value
      if case .name(let name) = written?.kind, parameterNames.contains(name) { return [] }
      guard let value = given?.value ?? info.defaultValue else { return [] }
      return ControlMaker(info, spelling: signature.spelling, frame: frame)
        .controls(for: value, written: written, label: info.name)
    }
  }

  /// Without the values of an evaluation, only what is written out can be tuned.
  ///
  /// - Parameter includingDefaults: For a step itself. A call inside one has its name in its labels instead.
  private func controls(of call: Invocation, includingDefaults: Bool, frame: PixelRect) -> [Control] {
    let prefix = includingDefaults ? "" : call.name.text + "_"
    switch targets[call.name.span] {
    case .filter(let signature):
      return call.arguments.enumerated().flatMap { position, argument -> [Control] in
        guard let index = argument.label.map({ signature.index(ofLabel: $0.text) }) ?? position,
          index < signature.parameters.count
        else { return [] }
        var info = signature.parameters[index]
        info.name = prefix + info.name
        return ControlMaker(info, spelling: signature.spelling, frame: frame).controls(
          spelledBy: argument.value)
      }
    case .definition(let definition):
      return definition.parameters.enumerated().flatMap { index, parameter -> [Control] in
        let name = parameter.name.text
        let maker = ControlMaker(label: ParameterInfo.displayName(of: prefix + name))
        if let given = Self.argument(for: parameter, at: index, in: call) {
          return maker.controls(spelledBy: given)
        }
        guard includingDefaults, let value = parameter.defaultValue.flatMap(maker.value(spelledBy:)) else {
          return []
        }
        return maker.controls(for: value, written: nil, label: name)
      }
    case .form(.repeat):
      guard let count = call.arguments.first?.value, case .number(let value, nil) = count.kind, value.isFinite
      else { return [] }
      let slider = Slider(label: "Times", value: value, unit: .none, range: 0...20, isWhole: true)
      return [Control(slider, at: .written(count.span))]
    default: return []
    }
  }

  private static func argument(for parameter: Definition.Parameter, at index: Int, in call: Invocation)
    -> Expression?
  {
    call.arguments.enumerated().first { position, argument in
      argument.label.map { parameter.labels.contains($0.text) } ?? (position == index)
    }?.element.value
  }
}
