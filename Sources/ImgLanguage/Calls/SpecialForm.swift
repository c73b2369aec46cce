import ImgFilters
import ImgSyntax

/// The built-in steps whose arguments are not evaluated once, but at each turn or each pixel.
package enum SpecialForm: String, CaseIterable, Sendable {
  case `repeat`, map, warp

  package var signature: String {
    switch self {
    case .repeat: "repeat(n, step)"
    case .map: "map(color, space = srgb)"
    case .warp: "warp(position, edges = clamp)"
    }
  }

  package var summary: String {
    switch self {
    case .repeat: "Applies a step n times"
    case .map: "Gives each pixel the colour that a formula works out"
    case .warp: "Takes each pixel from the position that a formula works out"
    }
  }

  static let spaces: KeyValuePairs<String, PixelForm> = ["srgb": .encoded, "linear": .linear]
  static let edges: KeyValuePairs<String, EdgeMode> = [
    "clamp": .clamp, "transparent": .transparent, "tile": .tile, "mirror": .mirror,
  ]

  var slots: [Slot] {
    switch self {
    case .repeat: [Slot(name: "n"), Slot(name: "step")]
    case .map: [Slot(name: "color"), Slot(name: "space", isRequired: false, choices: Self.spaces.map(\.key))]
    case .warp:
      [Slot(name: "position"), Slot(name: "edges", isRequired: false, choices: Self.edges.map(\.key))]
    }
  }
}

extension Evaluator {
  func apply(_ form: SpecialForm, _ binding: Binding, at span: Span, in context: Context) -> Value {
    guard binding.isWhole, let first = binding.arguments[0] else {
      for case let argument? in binding.arguments { checkStray(argument, in: context) }
      return .unknown(.image)
    }
    if form != .repeat, mode == .checking { budget.certainCost.addFilter(at: context.location(span)) }
    let second = binding.arguments[1]
    switch form {
    case .repeat:
      return second.map { repeatStep($0, count: first, at: span, in: context) } ?? .unknown(.image)
    case .map: return map(first, space: second, at: span, in: context)
    case .warp: return warp(first, edges: second, at: span, in: context)
    }
  }
}
