extension Signature {
  /// Why a valid argument, as someone typed it, is probably on another scale than was meant.
  package func doubt(about argument: Argument, at index: Int) -> FilterError? {
    guard spelling == .native else { return nil }
    let parameter = parameters[index]
    switch (parameter.type, argument) {
    case (.length(let side), .number(let value, .none)) where value > 0 && value < 1:
      guard side != .shorter || parameter.isUsuallyLarge else { return nil }
      return FilterError(
        "'\(parameter.name)' is in pixels, and \(value.literal) is less than one",
        hint:
          "for a share of the picture, write '\(Self.percentage(value))'; '\(value.literal)px' keeps it as it is"
      )
    case (.point, .list(let items)), (.rectangle, .list(let items)):
      let values = items.compactMap { if case .number(let value, .none) = $0 { value } else { nil } }
      guard values.count == items.count, values.allSatisfy((0...1).contains),
        values.contains(where: { $0 > 0 && $0 < 1 })
      else { return nil }
      return FilterError(
        "'\(parameter.name)' is in pixels, and \(argument.literal) lies within the first one",
        hint: "for shares of the picture, write '[\(values.map(Self.percentage).joined(separator: ", "))]'")
    case (.number, .number(let value, .none)) where (10...255).contains(value):
      guard let usual = parameter.sliderRange, usual.upperBound <= 1 else { return nil }
      let level = "for a level of 0 to 255, write '\(value.literal) / 255'"
      return FilterError(
        "'\(parameter.name)' usually runs from \(usual.lowerBound.literal) to \(usual.upperBound.literal), "
          + "and this is \(value.literal)",
        hint: value > 100
          ? level : "for a percentage, write '\(value.literal)%'" + (usual.lowerBound < 0 ? "" : "; \(level)")
      )
    default: return nil
    }
  }

  private static func percentage(_ share: Double) -> String { ((share * 1e8).rounded() / 1e6).literal + "%" }
}

extension ParameterInfo {
  /// Whether its default is a good share of the picture.
  fileprivate var isUsuallyLarge: Bool {
    if case .number(let share, .percent) = defaultValue { share >= 2 } else { false }
  }
}
