import ImgFilters
import ImgSystem

/// One number that can be moved, or the position of a word among others.
package struct Slider {
  package let label: String
  package let range: ClosedRange<Double>
  /// What it goes through, if not numbers.
  package private(set) var words: [String] = []
  private let unit: Unit
  private let initialValue: Double
  /// 1, 2 or 5 times a power of ten.
  private let step: Double
  /// A power of ten, for a pointer, which is finer than the arrow keys.
  package let fineStep: Double
  private let decimals: Int
  package private(set) var value: Double

  /// The range is widened to hold the value. Without one, the slider goes to twice the value.
  init(label: String, value: Double, unit: Unit, range usual: ClosedRange<Double>?, isWhole: Bool = false) {
    let reach = max(2 * value.magnitude, unit == .percent ? 100 : 1)
    let usual = usual ?? (value < 0 ? -reach : 0)...reach
    range = min(max(usual.lowerBound, -1e9), value)...max(min(usual.upperBound, 1e9), value)
    let rough = ((range.upperBound - range.lowerBound) / 50).clamped(to: (isWhole ? 1 : 1e-6)...1e9)
    let exponent = (log10(rough) + 1e-9).rounded(.down)
    let power = pow(10, exponent)
    step = power * ([5, 2].first { $0 * power <= rough * 1.001 } ?? 1)
    fineStep = isWhole || (2...200).contains(rough) ? 1 : pow(10, (log10(rough / 2) + 1e-9).rounded(.down))
    decimals = max(-Int(exponent), 0)
    self.label = label
    self.unit = unit
    self.value = value
    initialValue = value
  }

  /// One that counts from 0, as through the frames of an animation.
  init(label: String, index: Int, count: Int) {
    (self.label, unit, range, step, fineStep, decimals) = (label, .none, 0...Double(count - 1), 1, 1, 0)
    (value, initialValue) = (Double(index), Double(index))
  }

  init(label: String, index: Int, among words: [String]) {
    self.init(label: label, index: index, count: words.count)
    self.words = words
  }

  var hasMoved: Bool { value != initialValue }
  package var unitName: String { unit.rawValue }
  package var literal: String { words.isEmpty ? Argument.number(value, unit).literal : words[Int(value)] }

  /// The literal, without the many digits of a value that was worked out.
  package var caption: String {
    guard words.isEmpty, literal.count > 10, let short = Double(value.description(places: decimals + 1))
    else {
      return literal
    }
    return Argument.number(short, unit).literal
  }

  /// From 0 to 1.
  package var position: Double {
    let share = (value - range.lowerBound) / (range.upperBound - range.lowerBound)
    return share.isFinite ? share : 0
  }

  /// A value between two marks goes to the next mark first.
  package mutating func move(by steps: Int) {
    let mark = steps > 0 ? (value / step + 1e-6).rounded(.down) : (value / step - 1e-6).rounded(.up)
    move(to: (mark + Double(steps)) * step)
  }

  package mutating func move(to target: Double) {
    let inside = target.clamped(to: range)
    value = (Double(inside.description(places: decimals)) ?? inside).clamped(to: range)
  }

  package mutating func reset() { value = initialValue }
}
