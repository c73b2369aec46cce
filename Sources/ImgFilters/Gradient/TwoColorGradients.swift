import ImgGraph

// Core Image's gradients, which mix two colours in linear light.
extension FilterDescriptor {
  static let coreImageLinearGradient: FilterDescriptor = {
    let (ends, colors) = (GradientEnds(), ColorPair(.white, .black))
    return FilterDescriptor(
      nil, coreImage: "CILinearGradient", displayName: "Gradient between two points",
      summary: "Makes a straight gradient between two points, in linear light.",
      example: "CILinearGradient(inputPoint1: [100%, 100%], inputColor0: gold, inputColor1: indigo)",
      nativeEquivalent: "gradient(colors, angle)", parameters: ends.parameters + colors.parameters
    ) { _, call in
      colors.image(at: ends.position(in: call), in: call)
    }
  }()

  static let smoothGradient: FilterDescriptor = {
    let (ends, colors) = (GradientEnds(), ColorPair(.white, .black))
    return FilterDescriptor(
      "smooth_gradient", coreImage: "CISmoothLinearGradient", displayName: "Smooth gradient",
      summary: "Makes a straight gradient between two points that eases in and out.",
      details:
        "Mixes in linear light along a smoothstep, so no line shows where the gradient starts or ends.",
      example: "smooth_gradient([20%, 20%], [80%, 80%], gold, indigo)", sizing: .generates,
      parameters: ends.parameters + colors.parameters
    ) { _, call in
      colors.image(at: smoothstep(0, 1, ends.position(in: call)), in: call)
    }
  }()

  static let coreImageRadialGradient: FilterDescriptor = {
    let (center, colors) = (Parameter.center("The centre of both circles."), ColorPair(.white, .black))
    let inner = Parameter.length(
      "radius0", "Where the first colour is.", default: 5, slider: 0...800, key: "inputRadius0")
    let outer = Parameter.length(
      "radius1", "Where the second colour is.", default: 100, slider: 0...800, key: "inputRadius1")
    return FilterDescriptor(
      nil, coreImage: "CIRadialGradient", displayName: "Gradient between two circles",
      summary: "Makes a round gradient between two circles, in linear light.",
      example:
        "CIRadialGradient(inputCenter: [50%, 50%], inputRadius1: 60%, inputColor0: gold, inputColor1: indigo)",
      nativeEquivalent: "radial_gradient(colors, center, radius)",
      parameters: [center, inner, outer] + colors.parameters
    ) { _, call in
      let span = call[outer] - call[inner]
      let beyond = (Point.current - Point(call[center])).length - Scalar(call[inner])
      return colors.image(at: clamp(beyond * Scalar(Swift.abs(span) > 1e-6 ? 1 / span : 1e6)), in: call)
    }
  }()

  static let softSpot: FilterDescriptor = {
    let (center, colors) = (Parameter.center("The middle of the spot."), ColorPair(.white, .clear))
    let radius = Parameter.length(
      "radius", "Where the second colour is reached.", default: .percent(50), slider: 0...100,
      key: "inputRadius")
    return FilterDescriptor(
      "soft_spot", coreImage: "CIGaussianGradient", displayName: "Soft spot",
      summary: "Makes a round gradient with a bell-shaped profile.",
      details: "Mixes in linear light. The bell is a smoothstep, which ends at the radius; that is a guess.",
      example: "blend(soft_spot(radius: 60%, color0: gold))", sizing: .generates,
      parameters: [radius, center] + colors.parameters
    ) { _, call in
      let distance = (Point.current - Point(call[center])).length
      return colors.image(at: smoothstep(0, Scalar(max(call[radius], 1e-6)), distance), in: call)
    }
  }()
}

private struct GradientEnds {
  private let start = Parameter.point(
    "start", "Where the first colour is.", default: [0, .percent(50)], key: "inputPoint0")
  private let end = Parameter.point(
    "end", "Where the second colour is.", default: [.percent(100), .percent(50)], key: "inputPoint1")

  var parameters: [any AnyParameter] { [start, end] }

  /// From 0 at the start to 1 at the end.
  func position(in call: Call) -> Scalar {
    let span = call[end] - call[start]
    return clamp((Point.current - Point(call[start])).dot(Point(span / max((span * span).sum(), 1e-12))))
  }
}
