import ImgGraph

extension FilterDescriptor {
  static let enhanceDocument: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "How far to go from the original towards a clean scan.", default: 1, identity: 0,
      limits: 0...10,
      slider: 0...2, key: "inputAmount")
    return FilterDescriptor(
      "enhance_document", coreImage: "CIDocumentEnhancer", displayName: "Enhance a document",
      summary: "Takes shadows and colour casts out of a photographed page, and darkens its ink.",
      details: """
        Estimates the bare paper by a morphological closing, which removes marks up to a tenth of the longer \
        side across. Divides the picture by that, and adds contrast. `CIDocumentEnhancer` only deepens the \
        blacks of a colourful photograph. What it does to a page is unmeasured.
        """,
      example: "enhance_document", parameters: [amount]
    ) { image, call in
      _ = try call.finiteFrame()
      guard !image.extent.isEmpty, call[amount] > 0 else { return image }
      // The floor keeps a large dark area from being taken for paper in shadow.
      let paper = max(image.paper.encoded.rgb, 0.3)
      let share = call.spelling == .native ? 1 : image.pageLikeness
      return image.mapColors(as: .encoded) { color in
        let reflectance = clamp((color / paper - 0.15) / 0.78)
        let enhanced = mix(clamp((color - 0.055) * 1.075), reflectance * sqrt(reflectance), share)
        return clamp(mix(color, enhanced, Scalar(call[amount])))
      }
    }
  }()
}

extension ImageGraph {
  /// 1 if the picture is nearly grey on average, and 0 if it is colourful.
  fileprivate var pageLikeness: Scalar {
    let chroma = ImageGraph(extent: extent, field: encoded.rgb.maximum - encoded.rgb.minimum)
    return 1
      - smoothstep(0.12, 0.24, chroma.resized(width: 1, height: 1, filter: .box).extended(.clamp).field)
  }

  /// The picture without its small dark marks.
  fileprivate var paper: ImageGraph {
    let scale = min(160 / Double(max(extent.width, extent.height)), 1)
    let size = [extent.width, extent.height].map { max(Int(saturating: Double($0) * scale), 1) }
    let reach = max(size[0], size[1]).dividedRoundingUp(by: 20)
    var small = resized(width: size[0], height: size[1], filter: .box)
    for isGrowing in [true, false] {
      for (x, y) in [(1, 0), (0, 1)] {
        let source = small.extended(.clamp)
        let taps = (-reach...reach).map { source.pixel(as: .premultiplied, x: $0 * x, y: $0 * y) }
        small = ImageGraph(
          extent: small.extent, premultiplied: taps.reduce(taps[0]) { isGrowing ? max($0, $1) : min($0, $1) })
      }
    }
    return small.blurred(sigma: 0.7, edges: .clamp)
      .resized(width: extent.width, height: extent.height, filter: .bSpline)
      .translated(x: extent.minX, y: extent.maxY)
  }
}
