import ImgGraph

extension FilterDescriptor {
  static let tiltShift: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The sigma of the blur far from the line.", default: .percent(1.5), identity: 0,
      limits: 0...1e4,
      slider: 0...10, key: "inputRadius")
    let start = Parameter.point(
      "from", "One end of the line that is in focus.", default: [0, .percent(55)], key: "inputPoint0")
    let end = Parameter.point(
      "to", "The other end. A longer line has a wider band in focus.",
      default: [.percent(100), .percent(55)],
      key: "inputPoint1")
    let saturation = Parameter.number(
      "saturation", "The saturation of the part in focus.", default: 1.3, identity: 1, limits: 0...100,
      slider: 0...3, key: "inputSaturation")
    let sharpness = Parameter.number(
      "sharpness", "The intensity of an unsharp mask on that part.", default: 0.5, identity: 0,
      limits: 0...100,
      slider: 0...3, key: "inputUnsharpMaskIntensity")
    let sharpRadius = Parameter.length(
      "sharp_radius", "The radius of that unsharp mask.", default: 2.5, identity: 0, slider: 0...10,
      key: "inputUnsharpMaskRadius")
    return FilterDescriptor(
      "tilt_shift", coreImage: "CIDepthOfField", displayName: "Tilt-shift",
      summary: "Keeps a band in focus and blurs the rest, so that a scene looks like a model.",
      details:
        "The blur grows smoothly away from the line, and is full at a third of the line's length from it.",
      example: "tilt_shift(2%)", scaling: .smooth,
      parameters: [radius, start, end, saturation, sharpness, sharpRadius]
    ) { image, call in
      let line = call[end] - call[start]
      let length = (line * line).sum().squareRoot()
      let offset = Point.current - Point(call[start])
      let distance = length > 0 ? abs(offset.dot(Point([-line.y, line.x] / length))) : offset.length
      let defocus = smoothstep(0, Scalar(max(length / 3, 1)), distance)
      let detail = image.premultiplied - image.blurred(sigma: call[sharpRadius], edges: .clamp).premultiplied
      let blurred = image.blurred(sigma: call[radius], scaledBy: defocus, within: image.extent, edges: .clamp)
      return blurred.mapPixels(as: .premultiplied) { pixel in
        let focus = 1 - defocus
        // Sharpening must be gone before the blur shows, or it would draw edges on top of it.
        let sharp = (detail * (pow(focus, 8) * Scalar(call[sharpness])) + pixel).withBoundedAlpha
        let colorfulness = (sharp.rgb - sharp.rgb.luminance) * (focus * Scalar(call[saturation] - 1))
        return Pixel(sharp.rgb + colorfulness, alpha: sharp.a)
      }
    }
  }()
}
