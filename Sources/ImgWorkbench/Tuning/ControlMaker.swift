import ImgFilters
import ImgLanguage
import ImgSyntax

/// Makes the controls for one parameter's value.
struct ControlMaker {
  /// A longer list is data, and not something to tune.
  private static let mostItems: Int = 16

  private let label: String
  private let type: ParameterType
  private var info: ParameterInfo?
  private var usualRange: ClosedRange<Double>?
  private var spelling = Spelling.native
  /// The picture that lengths and points are measured in.
  private var frame = PixelRect.infinite

  init(_ info: ParameterInfo, spelling: Spelling, frame: PixelRect) {
    (label, type) = (info.name == "ev" ? "EV" : ParameterInfo.displayName(of: info.name), info.type)
    usualRange = info.sliderRange
    (self.info, self.spelling, self.frame) = (info, spelling, frame)
  }

  /// For a value that no descriptor describes, such as the argument of a `def`.
  init(label: String, choices: [String] = []) {
    (self.label, type) = (label, .choice(choices))
  }

  /// - Parameter written: Nil if the call leaves the argument out.
  func controls(for value: Argument, written: Expression?, label missing: String = "") -> [Control] {
    let place = written.map { Control.Place.written($0.span) } ?? .missing(label: missing)
    let controls = control(for: value, written: written, at: place).map { [$0] } ?? items(of: written)
    return controls.map { control in
      var described = control
      described.summary = info?.summary
      return described
    }
  }

  /// Only for a value that is written out, and not worked out.
  func controls(spelledBy expression: Expression) -> [Control] {
    value(spelledBy: expression).map { controls(for: $0, written: expression) } ?? items(of: expression)
  }

  func value(spelledBy expression: Expression) -> Argument? {
    switch expression.kind {
    case .number(let number, let suffix): .number(number, Unit(rawValue: suffix?.rawValue ?? "") ?? .none)
    case .negation(let inner):
      if case .number(let number, let unit) = value(spelledBy: inner) { .number(-number, unit) } else { nil }
    case .boolean(let flag): .boolean(flag)
    case .string(let text): .text(text)
    case .name(let word) where type.choices.contains(word): .choice(word)
    case .list(let items) where items.count <= Self.mostItems:
      if case let values = items.compactMap(value(spelledBy:)), values.count == items.count {
        .list(values)
      } else {
        nil
      }
    default: ColorValue(spelledBy: expression).map(Argument.color)
    }
  }

  private func control(for value: Argument, written: Expression?, at place: Control.Place) -> Control? {
    switch value {
    case .number(let number, let unit) where number.isFinite && type != .boolean:
      return Control(slider(for: number, unit), at: place)
    case .boolean(let flag): return Control(label: label, flag: flag, at: place)
    case .color(let color): return Control(label: label, color: color, at: place)
    case .choice(let word): return Control(label: label, word: word, among: type.choices, at: place)
    case .list(let items): return measures(items, at: place)
    case .text(let text):
      if let menu = Control(label: label, word: text, among: type.choices, at: place) { return menu }
      // A field of one line would lose line breaks, and editing would replace what a template inserts.
      guard case .string = written?.kind, type != .path, !text.contains(where: \.isNewline) else {
        return nil
      }
      return Control(label: label, form: .text, sliders: [], value: text, place: place)
    default: return nil
    }
  }

  /// For a point, an offset or a rectangle.
  private func measures(_ items: [Argument], at place: Control.Place) -> Control? {
    let isPoint = type == .point || type.takesAnchor
    let count = isPoint || type == .offset ? 2 : type == .rectangle ? 4 : nil
    guard items.count == count, !frame.isInfinite else { return nil }
    let axes = [("x", frame.width), ("y", frame.height), ("width", frame.width), ("height", frame.height)]
    let sliders = zip(items, axes).compactMap { item, axis -> Slider? in
      guard case .number(let number, let unit) = item, number.isFinite else { return nil }
      let reach = unit == .percent ? 100 : Double(axis.1)
      let range = (type == .offset ? -reach : 0)...reach
      return Slider(label: "\(label) \(axis.0)", value: number, unit: unit, range: range)
    }
    guard sliders.count == count else { return nil }
    return Control(label: label, form: .list, sliders: sliders, isPoint: isPoint, place: place)
  }

  /// One control for each item of a list that is written out, also in lists within it.
  private func items(of expression: Expression?) -> [Control] {
    func leaves(of expression: Expression) -> [Expression] {
      if case .list(let items) = expression.kind { items.flatMap(leaves) } else { [expression] }
    }
    guard let expression, case .list = expression.kind, case let items = leaves(of: expression),
      items.count <= Self.mostItems
    else { return [] }
    // Such as the points of a curve.
    let areShares = items.allSatisfy {
      if case .number(let number, nil) = $0.kind { number <= 1 } else { false }
    }
    return items.enumerated().flatMap { index, item in
      var maker = ControlMaker(label: "\(label) \(index + 1)")
      maker.usualRange = areShares ? 0...1 : nil
      return maker.controls(spelledBy: item)
    }
  }

  private func slider(for number: Double, _ unit: Unit) -> Slider {
    var rangeUnit = Unit.none
    if case .number(_, let standard) = info?.defaultValue { rangeUnit = standard }
    let ratio = size(of: rangeUnit) / size(of: unit)
    let range = usualRange.map { $0.lowerBound * ratio...$0.upperBound * ratio }
    return Slider(label: label, value: number, unit: unit, range: range, isWhole: type == .integer)
  }

  /// One of the unit, in pixels, degrees or plain numbers.
  private func size(of unit: Unit) -> Double {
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
