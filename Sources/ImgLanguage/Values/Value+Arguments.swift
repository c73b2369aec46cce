import ImgFilters
import ImgSyntax

extension Value {
  init(_ argument: Argument) {
    switch argument {
    case .number(let number, let unit): self.init(number, NumberUnit(rawValue: unit.rawValue))
    case .boolean(let truth): self.init(truth)
    case .text(let text): self = .text(text)
    case .choice(let word): self = .choice(word)
    case .color(let color):
      self = .color([color.red, color.green, color.blue, color.alpha].map(Magnitude.fixed))
    case .list(let items): self = .list(ValueList(items.map(Value.init)))
    case .image(let image): self = .image(image)
    }
  }

  /// The value as a filter takes it. Nil if it is not known, or differs from pixel to pixel.
  var argument: Argument? { argument { _ in nil } }

  /// - Parameter standIn: What to put for a part of which only the type is known.
  func argument(standIn: (ValueType) -> Argument?) -> Argument? {
    switch self {
    case .number(let quantity):
      return quantity.magnitude.fixed.map {
        .number($0, Unit(rawValue: quantity.unit?.rawValue ?? "") ?? .none)
      }
    case .truth(let indicator): return indicator.fixed.map { .boolean($0 != 0) }
    case .text(let text, _): return .text(text)
    case .choice(let word): return .choice(word)
    case .color(let channels, let isLinear):
      let encoded = isLinear ? channels.prefix(3).map(\.encoded) + [channels[3]] : channels
      // Arithmetic can take a colour out of range.
      let parts = encoded.compactMap(\.fixed).map { $0 > 0 ? min($0, 1) : 0 }
      return parts.count == 4
        ? .color(ColorValue(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])) : nil
    case .list(let list):
      let items = list.elements.compactMap { $0.argument(standIn: standIn) }
      return items.count == list.elements.count ? .list(items) : nil
    case .image(let image): return .image(image)
    case .unknown(let type, _, _): return type.flatMap(standIn)
    }
  }

  /// How a recipe would write it.
  var literal: String? { argument?.literal }

  /// Whether no number in it is infinite or NaN.
  var isFinite: Bool {
    switch self {
    case .number(let quantity): quantity.magnitude.fixed?.isFinite ?? true
    case .color(let channels, _): channels.allSatisfy { $0.fixed?.isFinite ?? true }
    case .list(let list): list.elements.allSatisfy(\.isFinite)
    default: true
    }
  }
}
