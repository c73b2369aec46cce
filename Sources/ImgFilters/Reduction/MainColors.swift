import ImgGraph

extension FilterDescriptor {
  static let mainColors: FilterDescriptor = {
    let count = Parameter.integer(
      "count", "How many colours to find.", default: 8, limits: 1...256, slider: 1...32, key: "inputCount")
    let passes = Parameter.integer(
      "passes", "How many times the colours are refined.", default: 8, limits: 0...20, key: "inputPasses")
    let means = Parameter<Swatches>(
      "means", "Colours to start from, which then set the count and the order.",
      type: .mixed("image or list of colours"), key: "inputMeans"
    ) { try Swatches($0, binder: $1) }.optional
    let perceptual = Parameter.perceptual
    return FilterDescriptor(
      "palette", coreImage: "CIKMeans", displayName: "Palette",
      summary: "Gives a row of pixels with the picture's main colours, the commonest first.",
      details: """
        K-means clustering of up to \(KMeans.mostSamples) evenly spread pixels, which count by their alpha. It starts \
        by splitting the widest cluster again and again, so no chance is involved. In `CIKMeans`, each colour's \
        alpha is its share of the picture.
        """,
      example: "palette(6)" + enlargement, sizing: .changes,
      parameters: [count, passes, perceptual, means, Parameter.measuredArea]
    ) { image, call in
      image.clustered(
        count: call[count], passes: call[passes], over: try call.measuredArea(),
        as: call[perceptual] ? .encoded : .linear, seeds: call[means]?.row,
        withShares: call.spelling == .coreImage)
    }
  }()
}

extension ImageGraph {
  /// A row of the area's main colours: `count` of them, or one for each of a row of seeds.
  ///
  /// - Parameter withShares: Whether each has its share of the pixels as its alpha.
  func clustered(
    count: Int, passes: Int, over area: MeasuredArea, as form: PixelForm, seeds: ImageGraph? = nil,
    withShares: Bool = false
  ) -> ImageGraph {
    let samples = cropped(to: area.covered).sampled(atMost: KMeans.mostSamples)
    let clear = ImageGraph(extent: PixelRect(width: 1, height: 1), premultiplied: .clear)
    return ImageGraph(
      digesting: [samples.extent.isEmpty ? clear : samples] + (seeds.map { [$0] } ?? []), as: form,
      name: "k-means", settings: [Double(passes)], count: seeds?.extent.width ?? count,
      layout: withShares ? .rgba : .rgb
    ) { inputs in
      let clustering = KMeans(samples: inputs[0])
      guard inputs.count == 1 else { return clustering.refined(inputs[1], passes: passes) }
      return clustering.refined(clustering.seeds(count: count), passes: passes).sorted { $0.w > $1.w }
    }
  }
}
