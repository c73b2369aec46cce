import ImgGraph

extension FilterDescriptor {
  static let woodcut: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The thickness of the cuts.", default: 3, limits: 0...1e4, slider: 0...20, key: "inputRadius")
    let paper = Parameter.paper(default: .black)
    return FilterDescriptor(
      "woodcut", coreImage: "CIEdgeWork", displayName: "Woodcut",
      summary: "Cuts white strokes along the light side of each edge.",
      details: """
        A pixel is white where a narrow blur is lighter than one of the full radius. `CIEdgeWork` marks even the \
        faintest detail, rounds the marks by a second blur, and leaves the rest transparent.
        """,
      example: "woodcut(2.5)", scaling: .harsh, parameters: [radius, paper]
    ) { image, call in
      guard call.spelling == .native else { return image.edgeWork(radius: call[radius]) }
      let narrow = image.lightness.blurred(sigma: call[radius] / 2, edges: .clamp)
      let wide = image.lightness.blurred(sigma: call[radius] + 0.5, edges: .clamp)
      let cuts = ImageGraph(extent: image.extent, field: clamp((narrow.field - wide.field) * 200 - 0.8))
      let coverage = smoothstep(0.2, 0.8, cuts.blurred(sigma: 0.7, edges: .clamp).field)
      return image.drawing(.white, coverage: coverage, on: call[paper])
    }
  }()
}

extension ImageGraph {
  fileprivate func edgeWork(radius: Double) -> ImageGraph {
    let luma = mapPixels(as: .premultiplied) { Pixel(RGB(gray: $0.rgb.videoLuma), alpha: $0.a) }
    let soft = luma.blurred(sigma: radius, edges: .transparent)
    let marks = ImageGraph(extent: extent, field: clamp((luma.field - soft.field) * 1000))
    let coverage = clamp((marks.blurred(sigma: radius, edges: .transparent).field - 0.5) * 8 + 0.5)
    return ImageGraph(extent: soft.extent, premultiplied: Pixel(RGB(gray: coverage), alpha: coverage))
  }
}
