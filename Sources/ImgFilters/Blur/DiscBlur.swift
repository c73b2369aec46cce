import ImgGraph

extension FilterDescriptor {
  static let discBlur: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the disc.", default: 8, identity: 0, limits: 0...1e4, slider: 0...100,
      key: "inputRadius")
    return FilterDescriptor(
      "disc_blur", coreImage: "CIDiscBlur", displayName: "Disc blur",
      summary: "Spreads each pixel's light evenly over a disc, like a lens out of focus.",
      details: "The disc is antialiased. Above radius 24 it is drawn at a reduced scale, with a softer edge.",
      example: "disc_blur(8)", scaling: .linear, parameters: [radius]
    ) { image, call in
      guard call[radius] > 0 else { return image }
      let blurred = Aperture(radius: call[radius]).blur(image, edges: call.edges)
      // Core Image's extent grows by 8 at radius 8, and by 22 at 20.
      let reach = max((1.1 * call[radius]).rounded(.down), call[radius].rounded(.up))
      let margin = call.spelling == .native ? 0 : Int(saturating: reach)
      return blurred.framed(by: image.extent.outset(by: margin))
    }
  }()
}
