import ImgGraph

extension FilterDescriptor {
  static let bloom: FilterDescriptor = glow(
    "bloom", coreImage: "CIBloom", displayName: "Bloom", summary: "Makes the light parts glow.",
    choosing: "max"
  ) { max($0, $1) }

  static let gloom: FilterDescriptor = glow(
    "gloom", coreImage: "CIGloom", displayName: "Gloom",
    summary: "Lets the dark parts bleed into the highlights.",
    choosing: "min"
  ) { min($0, $1) }

  private static func glow(
    _ name: String, coreImage: String, displayName: String, summary: String, choosing function: String,
    choose: @escaping @Sendable (Pixel, Pixel) -> Pixel
  ) -> FilterDescriptor {
    let radius = Parameter.length(
      "radius", "How far it spreads, as the sigma of a blur.", default: .percent(2), identity: 0,
      slider: 0...20,
      key: "inputRadius")
    let intensity = Parameter.number(
      "intensity", "How strong it is.", default: 0.8, identity: 0, limits: 0...100, slider: 0...2,
      key: "inputIntensity")
    return FilterDescriptor(
      name, coreImage: coreImage, displayName: displayName, summary: summary,
      details: "`in + intensity * (\(function)(in, blur(radius)) - in)`, in linear light.",
      example: "\(name)(3%, 1)", scaling: .smooth, parameters: [radius, intensity]
    ) { image, call in
      let soft = image.blurred(sigma: call[radius], edges: call.edges)
      let pixel = mix(
        image.premultiplied, choose(image.premultiplied, soft.premultiplied), Scalar(call[intensity]))
      return ImageGraph(
        extent: soft.extent, premultiplied: call[intensity] > 1 ? pixel.withBoundedAlpha : pixel)
    }
  }
}
