import ImgGraph

extension FilterDescriptor {
  static let pointillize: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The width of a dot.", default: .percent(2.5), identity: 1, limits: 1...1e5, slider: 0...10,
      key: "inputRadius")
    let center = Parameter.center("The point that the pattern is fixed to.")
    return FilterDescriptor(
      "pointillize", coreImage: "CIPointillize", displayName: "Pointillise",
      summary: "Paints the picture in overlapping round dots.",
      details: """
        Four layers of scattered dots lie over a paler, blurred copy. Each dot has the colour at its centre, a \
        little lighter or darker.
        """,
      example: "pointillize(3%)", parameters: [radius, center]
    ) { image, call in
      let width = call[radius]
      guard width > 1 else { return image }
      let extent = call.spelling == .native ? image.extent : image.extent.outset(by: Int(saturating: width))
      let blurred = image.blurred(sigma: width / 2, edges: call.edges).premultiplied
      var canvas = Pixel(mix(blurred.rgb, RGB(gray: blurred.a), 0.1), alpha: blurred.a)
      // A dot stays inside its own square of its layer, so no pixel needs to look at the squares around.
      let side = 1.5 * width + 1
      for (layer, shift) in [SIMD2<Double>(0, 0), [0.5, 0.5], [0.5, 0], [0, 0.5]].enumerated() {
        let origin = Point(call[center] + shift * side)
        let cell = floor((Point.current - origin) / Scalar(side))
        let chance = RGB(components: (0..<3).map { Scalar.random(at: cell, seed: Scalar(3 * layer + $0)) })
        let middle =
          (cell + 0.5) * Scalar(side) + (Point(chance.r, chance.g) - 0.5) * Scalar(width / 2) + origin
        let paint = image.sample(at: middle, within: extent, edges: call.edges, interpolation: .nearest)
        let coverage = clamp(Scalar(width / 2 + 0.5) - (Point.current - middle).length)
        canvas = mix(canvas, Pixel(paint.rgb * (chance.b * 0.3 + 0.85), alpha: paint.a), coverage)
      }
      return ImageGraph(extent: extent, premultiplied: canvas)
    }
  }()
}
