import ImgGraph

extension FilterDescriptor {
  static let lanczosScale: FilterDescriptor = {
    let scaling = Scaling()
    return FilterDescriptor(
      nil, coreImage: "CILanczosScaleTransform", displayName: "Lanczos scale",
      summary: "Scales the picture about the origin with a three-lobed Lanczos filter.",
      details: "Edge pixels repeat under the filter, so an opaque picture stays opaque.",
      example: "CILanczosScaleTransform(inputScale: 0.5, inputAspectRatio: 1.5)",
      nativeEquivalent: "resize(width, height, fit: fill)", parameters: scaling.parameters
    ) { image, call in
      try image.scaled(by: scaling.factors(in: call), filter: .lanczos)
    }
  }()

  static let bicubicScale: FilterDescriptor = {
    let scaling = Scaling()
    let blur = Parameter.number(
      "b", "Mitchell and Netravali's B, which blurs.", default: 0, limits: 0...1, slider: 0...1, key: "inputB"
    )
    let ringing = Parameter.number(
      "c", "Their C, which sharpens.", default: 0.75, limits: 0...1, slider: 0...1, key: "inputC")
    return FilterDescriptor(
      nil, coreImage: "CIBicubicScaleTransform", displayName: "Bicubic scale",
      summary: "Scales the picture about the origin with a cubic filter of your choice.",
      details: "Edge pixels repeat under the filter, so an opaque picture stays opaque.",
      example: "CIBicubicScaleTransform(inputScale: 0.5, inputAspectRatio: 1.5)",
      nativeEquivalent: "resize(width, height, fit: fill, kernel: cubic)",
      parameters: scaling.parameters + [blur, ringing]
    ) { image, call in
      try image.scaled(by: scaling.factors(in: call), filter: .cubic(b: call[blur], c: call[ringing]))
    }
  }()
}

/// The parameters that Core Image's scaling filters share.
struct Scaling {
  private let scale = Parameter.number(
    "scale", "What the height is multiplied by.", default: 0.5, identity: 1, limits: 0...1e4,
    slider: 0.05...2,
    key: "inputScale")
  private let aspect = Parameter.number(
    "aspect", "How much more the width is multiplied by.", default: 1, identity: 1, limits: 0...1e4,
    slider: 0.5...2, key: "inputAspectRatio")

  var parameters: [any AnyParameter] { [scale, aspect] }

  func factors(in call: Call) -> SIMD2<Double> { [call[scale] * call[aspect], call[scale]] }
}

extension PixelRect {
  /// The pixels that it lands on when scaled about the origin.
  func scaled(by factors: SIMD2<Double>) -> PixelRect {
    factors.min() > 0 ? Projection(scaling: factors).bounds(of: self) : .empty
  }
}

extension ImageGraph {
  fileprivate func scaled(by factors: SIMD2<Double>, filter: ResamplingFilter) throws(FilterError)
    -> ImageGraph
  {
    let target = extent.scaled(by: factors)
    guard !target.isEmpty else { return .empty }
    try checkShrinkage(1 / factors.min())
    return redrawn(on: SamplingGrid(rect: target, showing: extent))
      ?? resampled(extent: target, step: 1 / factors, origin: .zero, filter: filter, edges: .clamp)
  }
}
