import ImgGraph

extension FilterDescriptor {
  static let halo: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of the hole.", default: .percent(20), slider: 0...100, key: "inputHaloRadius")
    let center = Parameter.center("The centre of the ring.")
    let color = Parameter.color("color", "Its colour.", default: ColorValue(hex: 0xffe6cc), key: "inputColor")
    let thickness = Parameter.length(
      "thickness", "The width of each colour's band.", default: .percent(20), slider: 0...50,
      key: "inputHaloWidth")
    let overlap = Parameter.number(
      "overlap", "How much the blue, green and red bands overlap. At 1 there is no rainbow.", default: 0.77,
      limits: 0...2, slider: 0...1, key: "inputHaloOverlap")
    let streaks = Striations(strength: 0.5, contrast: 1)
    return FilterDescriptor(
      "halo", coreImage: "CILenticularHaloGenerator", displayName: "Lenticular halo",
      summary: "Makes a streaked, rainbow-edged ring, like that around a light seen through a lens.",
      details: """
        Each band rises and falls by a smoothstep, which fits Core Image's mean at full overlap. How the bands part \
        is a guess, and the streaks are random, and are not the same ones.
        """,
      example: "blend(halo(center: [65%, 40%]), mode: screen)", sizing: .generates,
      parameters: [radius, center, color, thickness, overlap] + streaks.parameters
    ) { _, call in
      let offset = Point.current - Point(call[center])
      let (half, spacing) = (max(call[thickness] / 2, 1e-6), call[thickness] * (1 - call[overlap]))
      let bands = RGB(
        components: [2, 1, 0].map { (place: Double) in
          smoothstep(Scalar(half), 0, abs(offset.length - Scalar(call[radius] + half + place * spacing)))
        })
      let gain = max(mix(1, streaks.brightness(towards: offset, in: call), Scalar(call[streaks.strength])), 0)
      let reach = call[radius] + call[thickness] + max(2 * spacing, 0)
      return ImageGraph(
        light: call[color].premultiplied * Pixel(bands, alpha: bands.maximum) * gain,
        extent: Rectangle(topLeft: call[center] - reach, bottomRight: call[center] + reach).pixels, call: call
      )
    }
  }()
}
