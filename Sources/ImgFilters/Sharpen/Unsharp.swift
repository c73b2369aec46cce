import ImgGraph

extension FilterDescriptor {
  static let unsharp: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The size of the detail to strengthen, as the sigma of a blur.", default: 2.5, identity: 0,
      slider: 0...50, key: "inputRadius")
    let intensity = Parameter.number(
      "intensity", "How much of that detail to add.", default: 0.5, identity: 0, limits: 0...100,
      slider: 0...3,
      key: "inputIntensity")
    let threshold = Parameter.number(
      "threshold", "The size of the differences to leave alone, where black to white is 1.", default: 0,
      limits: 0...1, slider: 0...0.1)
    return FilterDescriptor(
      "unsharp", coreImage: "CIUnsharpMask", displayName: "Unsharp mask",
      summary: "Sharpens by adding the difference from a blurred copy.",
      details: """
        `in + intensity * (in - blur(radius))`, in linear light. Alpha stays from 0 to 1. With `ringing: limited`, \
        each channel keeps at least `1 / (1 + 3 * intensity)` of its light. Beside a hard edge, it overshoots by at \
        most `intensity / 2` of the step in light. A pixel that is within `threshold` of the blur, in sRGB-encoded \
        values, stays as it is, and one twice as far is fully sharpened. That spares noise and skin.
        """,
      example: "unsharp(2.5, 1.5)", scaling: .smooth,
      parameters: [radius, intensity, Parameter.ringing, threshold]
    ) { image, call in
      let soft = image.blurred(sigma: call[radius], edges: call.edges).premultiplied
      return image.mapPixels(as: .premultiplied) { pixel in
        var strength = Scalar(call[intensity])
        if call[threshold] > 1e-6 {
          let gap = abs(sRGBEncoded(pixel.rgb) - sRGBEncoded(soft.rgb)).maximum
          strength *= smoothstep(Scalar(call[threshold]), Scalar(2 * call[threshold]), gap)
        }
        let sharp = ((pixel - soft) * strength + pixel).withBoundedAlpha
        guard let share = call.ringing.leastShare(sharpenedBy: call[intensity]) else { return sharp }
        // Where alpha falls, the colour falls with it.
        let least = pixel.rgb * (share * min(sharp.a / pixel.a, 1))
        let colors = sharp.rgb.map(with: least) { select($1 .> 0, max($1, $0), $0) }
        return Pixel(colors, alpha: sharp.a)
      }
    }
  }()
}
