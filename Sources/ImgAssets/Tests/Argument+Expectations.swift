import ImgFilters
import ImgLanguage

extension Argument {
  /// Whether an output's value is what a test expects.
  ///
  /// - Parameters:
  ///   - margin: For its numbers.
  ///   - tolerance: For each channel of a colour, in 8-bit levels.
  func meets(_ expected: Argument, within margin: Margin, tolerance: Double) -> Bool {
    switch (self, expected) {
    case (.number(let number, let unit), .number(let wanted, let wantedUnit)):
      let isSameUnit = unit == wantedUnit || Set([unit, wantedUnit]) == [.none, .pixels]
      let slack = wanted.isFinite ? 1e-9 * Swift.max(abs(wanted), 1) : 0
      return isSameUnit && (number == wanted || abs(number - wanted) <= margin.width + slack)
    case (.color(let color), .color(let wanted)):
      return [\ColorValue.red, \.green, \.blue, \.alpha].allSatisfy { channel in
        let levels = [color, wanted].map { ($0[keyPath: channel] * 255).rounded() }
        return abs(levels[0] - levels[1]) <= tolerance
      }
    case (.list(let items), .list(let wanted)):
      return items.count == wanted.count
        && items.indices.allSatisfy { items[$0].meets(wanted[$0], within: margin[$0], tolerance: tolerance) }
    case (.boolean(let flag), .boolean(let wanted)): return flag == wanted
    case (.text(let text), _), (.choice(let text), _):
      switch expected {
      case .text(let wanted), .choice(let wanted): return text == wanted
      default: return false
      }
    default: return false
    }
  }
}
