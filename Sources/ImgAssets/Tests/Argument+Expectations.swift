import ImgFilters

extension Argument {
  /// Whether an output's value is what a test expects.
  ///
  /// - Parameter tolerance: For each channel of a colour, in 8-bit levels.
  func meets(_ expected: Argument, tolerance: Double) -> Bool {
    switch (self, expected) {
    case (.number(let number, let unit), .number(let wanted, let wantedUnit)):
      let isSameUnit = unit == wantedUnit || Set([unit, wantedUnit]) == [.none, .pixels]
      return isSameUnit && (number == wanted || abs(number - wanted) <= Self.allowance(around: wanted))
    case (.color(let color), .color(let wanted)):
      return [\ColorValue.red, \.green, \.blue, \.alpha].allSatisfy { channel in
        let levels = [color, wanted].map { ($0[keyPath: channel] * 255).rounded() }
        return abs(levels[0] - levels[1]) <= tolerance
      }
    case (.list(let items), .list(let wanted)):
      return items.count == wanted.count
        && zip(items, wanted).allSatisfy { $0.meets($1, tolerance: tolerance) }
    case (.boolean(let flag), .boolean(let wanted)): return flag == wanted
    case (.text(let text), _), (.choice(let text), _):
      switch expected {
      case .text(let wanted), .choice(let wanted): return text == wanted
      default: return false
      }
    default: return false
    }
  }

  /// Half of the last decimal that a number is written with. A whole number allows only for rounding.
  private static func allowance(around number: Double) -> Double {
    let slack = 1e-9 * Swift.max(abs(number), 1)
    guard number != number.rounded() else { return slack }
    let scale = sequence(first: 10.0) { $0 * 10 }.prefix(9).first { (number * $0).rounded() / $0 == number }
    return (scale.map { 0.5 / $0 } ?? 0) + slack
  }
}
