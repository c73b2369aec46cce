import ImgGraph

extension FilterDescriptor {
  static let shadowsHighlights: FilterDescriptor = {
    let shadows = Parameter.number(
      "shadows", "How much to lift the shadows. Below 0 they deepen.", default: 0.5, identity: 0,
      limits: -1...1,
      slider: -1...1, key: "inputShadowAmount")
    let highlights = Parameter.number(
      "highlights", "How much of the highlights to keep.", default: 0.8, identity: 1, limits: 0...1,
      slider: 0...1,
      key: "inputHighlightAmount")
    let radius = Parameter.length(
      "radius", "The size of the detail that keeps its contrast.", default: .percent(1), identity: 0,
      slider: 0...10, key: "inputRadius")
    return FilterDescriptor(
      "shadows_highlights", coreImage: "CIHighlightShadowAdjust", displayName: "Shadows and highlights",
      summary: "Brings out detail in the darkest and the lightest parts.",
      details: """
        Multiplies light by up to three stops in the shadows, and takes up to one from the highlights. Which is \
        which comes from a guided filter of the luma, which does not blur across edges and so leaves no halos. \
        `CIHighlightShadowAdjust` has other curves, which go by the brightest channel. They are fitted at one setting.
        """,
      example: "shadows_highlights(0.8, 0.6)", scaling: .smooth, synonyms: ["shadows", "highlights"],
      parameters: [shadows, highlights, radius]
    ) { image, call in
      guard call.spelling == .native else {
        return image.withCoreImageTones(
          shadows: call[shadows], highlights: call[highlights], radius: call[radius])
      }
      let luma = ImageGraph(extent: image.extent, field: clamp(image.encoded.rgb.luma))
      let level = clamp(luma.smoothedWithinEdges(sigma: call[radius]))
      let lift = pow(1 - level, 3) * Scalar(3 * call[shadows])
      let gain = exp2(smoothstep(0.4, 1, level) * Scalar(call[highlights] - 1) + lift)
      return image.mapColors(as: .linear) { $0 * gain }
    }
  }()
}

extension ImageGraph {
  fileprivate func withCoreImageTones(shadows: Double, highlights: Double, radius: Double) -> ImageGraph {
    guard shadows != 0 || highlights != 1 else { return self }
    let level = clamp(
      ImageGraph(extent: extent, field: sqrt(clamp(linear.rgb.maximum))).smoothedWithinEdges(sigma: radius))
    let cut = 1 - highlights
    return mapColors(as: .linear) { color in
      let positive = max(color, 0)
      let lifted = pow(positive, exp2(Scalar(-0.641 * shadows))) * Scalar(1 + 0.411 * shadows)
      let lowered =
        (pow(positive * Scalar(1 - 0.29 * cut), Scalar(1 + cut)) - 0.25) * Scalar(1 + 0.896 * cut) + 0.25
      return mix(mix(lifted, positive, level), lowered, smoothstep(0.44, 1.09, level)) + (color - positive)
    }
  }

  /// A guided filter of a field by itself: the local mean where it is even, and its own value near an edge.
  fileprivate func smoothedWithinEdges(sigma: Double) -> Scalar {
    guard sigma > 0 else { return field }
    func mean(_ value: Scalar) -> Scalar {
      ImageGraph(extent: extent, field: value).blurred(sigma: sigma, edges: .clamp).field
    }
    let average = mean(field)
    let variance = max(mean(field * field) - average * average, 0)
    let kept = variance / (variance + 0.01)
    return mean(kept) * field + mean(average * (1 - kept))
  }
}
