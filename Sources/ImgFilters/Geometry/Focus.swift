import ImgGraph

/// The part of a picture that a crop keeps: the value of its `at` parameter.
package enum Focus: Sendable {
  case anchor(Anchor)
  case attention

  package static let attentionWord: String = "attention"

  /// From the top left of a picture to that of a window on it, in whole pixels. Nil if the pixels decide.
  ///
  /// - Parameter scaledSize: The size of the picture that the window is on. Points are in terms of `frame`.
  func offset(ofWindow size: SIMD2<Double>, on scaledSize: SIMD2<Double>, frame: Rectangle) -> SIMD2<Double>?
  {
    let spare = scaledSize - size
    switch self {
    case .attention: return spare == .zero ? .zero : nil
    case .anchor(.aligned(let share)): return (spare * share).rounded(.down)
    case .anchor(.point(let point)):
      let focus = (point - frame.topLeft) * scaledSize / frame.size
      return (focus - size / 2).rounded(.toNearestOrAwayFromZero).clamped(
        lowerBound: .zero, upperBound: spare)
    }
  }
}

extension Parameter<Focus> {
  static func focus(_ summary: String, default defaultValue: Argument? = nil) -> Self {
    Self("at", summary, type: .focus, default: defaultValue) { argument, binder in
      if case .list = argument { return .anchor(.point(try binder.point(argument))) }
      let index = try binder.choice(argument, among: ParameterType.focus.choices)
      return index < Anchor.names.count ? .anchor(.aligned(Anchor.names[index].value)) : .attention
    }
  }
}
