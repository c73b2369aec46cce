import ImgGraph

extension FilterDescriptor {
  static let bokeh: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the disc.", default: 20, identity: 0, limits: 0...1e4, slider: 0...100,
      key: "inputRadius")
    let ring = Parameter.number(
      "ring", "How much brighter the rim of the disc is than its middle.", default: 0.5, limits: 0...1,
      slider: 0...1, key: "inputRingAmount")
    let ringSize = Parameter.number(
      "ring_size", "The width of the rim, as a share of the radius.", default: 0.1, limits: 0...1,
      slider: 0...0.2, key: "inputRingSize")
    let softness = Parameter.number(
      "softness", "How soft the edge of the disc is.", default: 1, limits: 0...10, slider: 0...10,
      key: "inputSoftness")
    return FilterDescriptor(
      "bokeh", coreImage: "CIBokehBlur", displayName: "Bokeh blur",
      summary: "Turns points of light into discs with a bright rim.",
      details: """
        The rim is `1 + 4 ring` times as bright as the middle, and the disc is softened by a Gaussian with a \
        sigma of `softness * radius / 32`. The disc is measured from Core Image; those two scales are guesses. \
        Above radius 24 it works at a reduced scale.
        """,
      example: "bokeh(10, ring: 1, softness: 0)", parameters: [radius, ring, ringSize, softness]
    ) { image, call in
      let aperture = Aperture(
        radius: call[radius], rimWidth: call[ringSize], middle: 1 / (1 + 4 * call[ring]))
      return aperture.blur(image, edges: call.edges)
        .blurred(sigma: call[softness] * call[radius] / 32, edges: call.edges)
    }
  }()
}
