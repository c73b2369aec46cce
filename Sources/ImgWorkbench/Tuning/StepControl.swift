import ImgFilters
import ImgLanguage
import ImgSyntax

/// A parameter of a step that sliders can move.
struct StepControl {
  let name: String
  /// Where its value is written. Nil if the call leaves it out.
  let span: Span?
  let sliders: [Slider]

  /// Its own parameters, and then the numbers written in the calls inside it.
  ///
  /// - Parameter targets: What each call in the step's statement calls.
  static func all(of step: Evaluation.Step, targets: [Span: Evaluation.Target]) -> [StepControl] {
    let own = own(of: step, target: step.call.flatMap { targets[$0.name.span] })
    let rest =
      step.call?.arguments.filter { argument in !own.contains { $0.span == argument.value.span } } ?? []
    return own + rest.flatMap { nested(in: $0.value, frame: step.input.extent, targets: targets) }
  }

  private static func nested(in expression: Expression, frame: PixelRect, targets: [Span: Evaluation.Target])
    -> [StepControl]
  {
    switch expression.kind {
    case .parenthesized(let inner): return nested(in: inner, frame: frame, targets: targets)
    case .pipeline(let stages): return stages.flatMap { nested(in: $0, frame: frame, targets: targets) }
    case .call(let call):
      guard case .filter(let signature) = targets[call.name.span] else { return [] }
      return call.arguments.enumerated().flatMap { position, argument -> [StepControl] in
        guard let value = number(in: argument.value),
          let index = argument.label.map({ signature.index(ofLabel: $0.text) }) ?? position,
          index < signature.parameters.count
        else { return nested(in: argument.value, frame: frame, targets: targets) }
        var info = signature.parameters[index]
        info.name = signature.name + "_" + info.name
        let sliders = sliders(
          for: info, value: .number(value.number, value.unit), spelling: signature.spelling, frame: frame)
        return sliders.isEmpty
          ? [] : [StepControl(name: info.name, span: argument.value.span, sliders: sliders)]
      }
    default: return []
    }
  }

  private static func number(in expression: Expression) -> (number: Double, unit: Unit)? {
    var (kind, sign) = (expression.kind, 1.0)
    if case .negation(let inner) = kind { (kind, sign) = (inner.kind, -1) }
    guard case .number(let number, let suffix) = kind, number.isFinite else { return nil }
    return (sign * number, Unit(rawValue: suffix?.rawValue ?? "") ?? .none)
  }

  private static func own(of step: Evaluation.Step, target: Evaluation.Target?) -> [StepControl] {
    if let signature = step.signature {
      let (frame, result) = (step.input.extent, step.image.extent)
      return signature.parameters.enumerated().compactMap { index, declared in
        var info = declared
        // The sides of a crop or a resize that are left out start at the result's, and reach the picture's.
        if signature.filter.sizing == .changes, info.defaultValue == nil, !frame.isInfinite,
          let (now, whole) = ["width": (result.width, frame.width), "height": (result.height, frame.height)][
            info.name]
        {
          (info.defaultValue, info.sliderRange) = (
            .number(Double(now), .none), 1...Double(max(now, whole, 2))
          )
        }
        let given = step.arguments[index]
        let sliders = (given?.value ?? info.defaultValue).map {
          Self.sliders(for: info, value: $0, spelling: signature.spelling, frame: frame)
        }
        return sliders?.isEmpty == false
          ? StepControl(name: info.name, span: given?.span, sliders: sliders ?? []) : nil
      }
    }
    if case .form(.repeat) = target, let count = step.call?.arguments.first?.value,
      let value = number(in: count)
    {
      let slider = Slider(label: "Times", value: value.number, unit: value.unit, range: 0...20, isWhole: true)
      return [StepControl(name: "count", span: count.span, sliders: [slider])]
    }
    guard case .definition(let definition) = target, let call = step.call else { return [] }
    return definition.parameters.enumerated().compactMap { control(for: $1, at: $0, in: call) }
  }

  /// A `def` has no ranges, so only its arguments that are plain numbers get sliders.
  private static func control(for parameter: Definition.Parameter, at index: Int, in call: Invocation)
    -> StepControl?
  {
    let name = parameter.name.text
    let labels = [name] + (["radius", "width", "height"].contains(name) ? [String(name.prefix(1))] : [])
    let given = call.arguments.enumerated().first { position, argument in
      argument.label.map { labels.contains($0.text) } ?? (position == index)
    }?.element.value
    guard let value = (given ?? parameter.defaultValue).flatMap(number) else { return nil }
    let slider = Slider(
      label: ParameterInfo.displayName(of: name), value: value.number, unit: value.unit, range: nil)
    return StepControl(name: name, span: given?.span, sliders: [slider])
  }

  private static func sliders(for info: ParameterInfo, value: Argument, spelling: Spelling, frame: PixelRect)
    -> [Slider]
  {
    let label = ParameterInfo.displayName(of: info.name)
    if info.type == .point, case .list(let items) = value, items.count == 2, !frame.isInfinite {
      let pair = zip(items, [("x", frame.width), ("y", frame.height)]).compactMap { item, axis -> Slider? in
        guard case .number(let number, let unit) = item, number.isFinite else { return nil }
        let range = 0...(unit == .percent ? 100 : Double(axis.1))
        return Slider(label: "\(label) \(axis.0)", value: number, unit: unit, range: range)
      }
      return pair.count == 2 ? pair : []
    }
    guard case .number(let number, let unit) = value, number.isFinite, info.type != .boolean else {
      return []
    }
    var rangeUnit = Unit.none
    if case .number(_, let standard) = info.defaultValue { rangeUnit = standard }
    let ratio =
      size(of: rangeUnit, for: info.type, spelling, frame) / size(of: unit, for: info.type, spelling, frame)
    let range = info.sliderRange.map { $0.lowerBound * ratio...$0.upperBound * ratio }
    return [Slider(label: label, value: number, unit: unit, range: range, isWhole: info.type == .integer)]
  }

  /// One of the unit, in pixels, degrees or plain numbers.
  private static func size(of unit: Unit, for type: ParameterType, _ spelling: Spelling, _ frame: PixelRect)
    -> Double
  {
    switch (unit, type) {
    case (.percent, .length(let side)):
      let whole =
        side == .width ? frame.width : side == .height ? frame.height : min(frame.width, frame.height)
      return Double(max(whole, 1)) / 100
    case (.percent, _): return 0.01
    case (.radians, _): return 180 / .pi
    case (.none, .angle) where spelling == .coreImage: return 180 / .pi
    default: return 1
    }
  }
}
