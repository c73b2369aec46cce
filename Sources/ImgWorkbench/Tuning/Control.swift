import ImgFilters
import ImgLanguage
import ImgSyntax

/// One value in a recipe that can be tuned: an argument, an item of one, or a `param`'s default.
package struct Control {
  package enum Form: String {
    case number, list, color, choice, flag, text
  }

  enum Place {
    case written(Span)
    /// An argument that the call leaves out.
    case missing(label: String)
  }

  package let label: String
  package let form: Form
  /// A colour has its hue, saturation, lightness and opacity. Text has none.
  package var sliders: [Slider]
  /// A colour in hex, a choice, a flag or the text itself. Empty for numbers.
  package var value: String = ""
  package var summary: String?
  /// Whether its two sliders are a place in the picture.
  var isPoint = false
  let place: Place

  /// How a recipe writes what these sliders, which are its own after some moves, stand for.
  func literal(of sliders: [Slider]) -> String {
    switch form {
    case .list: "[" + sliders.map(\.literal).joined(separator: ", ") + "]"
    case .color:
      ColorValue(
        hue: sliders[0].value, saturation: sliders[1].value / 100, lightness: sliders[2].value / 100,
        alpha: sliders[3].value / 100
      ).hex
    default: sliders[0].literal
    }
  }
}

extension Control {
  init(_ slider: Slider, at place: Place) {
    self.init(label: slider.label, form: .number, sliders: [slider], place: place)
  }

  init(label: String, color: ColorValue, at place: Place) {
    let (hue, saturation, lightness) = color.hsl
    let shares = [("saturation", saturation), ("lightness", lightness), ("opacity", color.alpha)]
    let sliders =
      [Slider(label: label + " hue", value: hue, unit: .degrees, range: 0...360)]
      + shares.map { name, share in
        let percent = share.isFinite ? 100 * share.clamped(to: 0...1) : 100
        return Slider(label: "\(label) \(name)", value: percent, unit: .percent, range: 0...100)
      }
    self.init(label: label, form: .color, sliders: sliders, value: color.hex, place: place)
  }

  /// Nil if the word is not among the others.
  init?(label: String, word: String, among words: [String], at place: Place) {
    guard let index = words.firstIndex(of: word) else { return nil }
    let slider = Slider(label: label, index: index, among: words)
    self.init(label: label, form: .choice, sliders: [slider], value: word, place: place)
  }

  init(label: String, flag: Bool, at place: Place) {
    let slider = Slider(label: label, index: flag ? 1 : 0, among: ["false", "true"])
    self.init(label: label, form: .flag, sliders: [slider], value: String(flag), place: place)
  }
}

/// Where a call's further arguments go, and what goes around them.
struct ArgumentInsertion {
  let span: Span
  let before: String
  let after: String

  init?(into step: Evaluation.Step) {
    guard let call = step.call else { return nil }
    let parentheses = Span(call.name.span.end, step.location.span.end)
    (span, before, after) =
      call.arguments.last.map { (Span(at: $0.span.end), ", ", "") } ?? (parentheses, "(", ")")
  }
}
