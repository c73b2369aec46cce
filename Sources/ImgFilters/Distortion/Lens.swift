import ImgGraph

extension FilterDescriptor {
  static let lens: FilterDescriptor = {
    let distortion = Parameter.number(
      "distortion", "Above 0 straight lines bow out like a barrel, and below 0 in like a pincushion.",
      default: 0,
      identity: 0, limits: -1...1, slider: -1...1)
    let fringe = Parameter.length(
      "fringe",
      "How far red moves outwards at the corners, and blue inwards. Below 0 it is the other way round.",
      default: 0, identity: 0, limits: -1e3...1e3, slider: -10...10)
    return FilterDescriptor(
      "lens", displayName: "Lens",
      summary: "Adds or corrects a lens's barrel, pincushion and colour fringes.",
      details: """
        A pixel at `r` half-diagonals from the centre comes from `r (1 + distortion r² / 4)`, and the picture is \
        scaled to just fill the frame. To correct a fault, give the opposite sign. A fringe is at most a quarter of \
        the diagonal.
        """,
      example: "lens(0.8, fringe: 1%)", scaling: .smooth, isShownByExample: true,
      synonyms: ["barrel", "pincushion", "chromatic_aberration", "undistort"],
      parameters: [distortion, fringe]
    ) { image, call in
      guard call[distortion] != 0 || call[fringe] != 0, !image.extent.isEmpty else { return image }
      let frame = try call.finiteFrame()
      let (bend, reach) = (call[distortion] / 4, frame.size.distance / 2)
      // The point of the frame that reads farthest out, for its distance, must stay inside.
      let tightest = bend > 0 ? 1 : frame.size.min() / 2 / reach
      let offset = Point.current - Point(frame.center)
      let stretch: Scalar = offset.dot(offset) * Scalar(bend / (reach * reach)) + 1
      func channels(growth: Double, _ part: ImageGraph) -> Pixel {
        let scale = 1 / ((1 + bend * tightest * tightest) * (1 + growth))
        return part.sample(
          at: offset * (stretch * Scalar(scale)) + Point(frame.center), within: image.extent, edges: .clamp,
          interpolation: .limitedCubic)
      }
      let growth = (call[fringe] / reach).clamped(to: -0.5...0.5)
      guard growth != 0 else {
        return ImageGraph(extent: image.extent, premultiplied: channels(growth: 0, image).withBoundedAlpha)
      }
      let parts = (0..<3).map { channel in
        channels(
          growth: growth * Double(1 - channel),
          image.mapColors(as: .premultiplied) { RGB(gray: $0.components[channel]) })
      }
      let alpha = max(max(parts[0].a, parts[1].a), parts[2].a)
      return ImageGraph(
        extent: image.extent,
        premultiplied: Pixel(RGB(components: parts.map(\.r)), alpha: alpha).withBoundedAlpha)
    }
  }()
}
