import ImgGraph

extension FilterDescriptor {
  static let dehaze: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "The share of the haze to take away. Below 0 it adds haze.", default: 0.85, identity: 0,
      limits: -1...1, slider: -1...1)
    return FilterDescriptor(
      "dehaze", displayName: "Dehaze", summary: "Takes away haze, most where it is thickest.",
      details: """
        He, Sun and Tang's dark channel prior, on sRGB-encoded values: a clear patch has something dark in it, so \
        what lifts its darkest channel is haze. Haze beyond that of the clearest parts counts for less, which spares \
        skies and white things. A pale picture with nothing dark in it is taken for a hazy one.
        """,
      example: "blend(solid(#c8d0dc), opacity: 0.4) | dehaze(1)", scaling: .smooth,
      synonyms: ["defog", "haze"],
      parameters: [amount]
    ) { image, call in
      guard call[amount] != 0, !image.extent.isEmpty else { return image }
      _ = try call.finiteFrame()
      let haze = Haze(in: image)
      let veil = haze.thickness * Scalar(abs(call[amount]))
      return image.mapColors(as: .encoded) { color in
        guard call[amount] > 0 else {
          return mix(color, haze.color, veil * 0.6 + Scalar(-0.3 * call[amount]))
        }
        // A soft minimum: taking more than a pixel has would clip its shadows.
        let available = max((color / haze.color).minimum, 1e-4)
        let taken = veil / sqrt(sqrt(sqrt(pow(veil / available, 8) + 1)))
        let clear = (color - haze.color * taken) / (1 - taken)
        // What is lighter than the haze would be pushed past white.
        return mix(clear, color, smoothstep(haze.color.minimum, 1.001, clamp(color.minimum)))
      }
    }
  }()
}

/// An estimate of the haze in a finite picture.
private struct Haze {
  /// sRGB-encoded.
  let color: RGB
  /// The share of each pixel that is haze.
  let thickness: Scalar

  init(in image: ImageGraph) {
    let mostPixels = 60_000
    let copy = WorkingCopy(of: image, mostPixels: mostPixels)
    let pixel = image.encoded
    // Over white, what is transparent is never the darkest of its patch.
    let small = ImageGraph(
      extent: image.extent, premultiplied: Pixel(clamp(pixel.rgb), alpha: clamp(pixel.a))
    )
    .mapPixels(as: .premultiplied) { Pixel($0.rgb * $0.a + (1 - $0.a), alpha: $0.a) }.averaged(
      toAtMost: mostPixels)
    color = Self.color(of: small).measurement().rgb
    let darkest = ImageGraph(extent: small.extent, field: clamp((small.premultiplied.rgb / color).minimum))
    // Growing the patches back puts their borders on the picture's edges, where shrinking alone leaves a halo.
    let reach = Int(saturating: copy.meanSide / 20, rounding: .up)
    let patches = [Extremum.least, .greatest].reduce(darkest) {
      $1.inRectangle(of: $0, x: reach, y: reach, edges: .clamp)
    }
    let base = ImageGraph(digesting: [patches], as: .premultiplied, name: "thinnest haze", count: 1) {
      inputs in
      let levels = inputs[0].map(\.x).sorted()
      return [SIMD4(repeating: levels[levels.count / 100])]
    }.measurement().r
    let local = clamp(copy.enlarged(patches, radius: copy.meanSide / 20, flatness: 2e-3))
    let excess = max(local - base, 0)
    thickness = min(min(local, base) * 0.98 + excess * 0.45 / (excess + 0.45), 0.8)
  }

  /// The mean of the haziest fiftieth. It is made paler and lighter, since the picture may show no pure haze.
  private static func color(of small: ImageGraph) -> ImageGraph {
    let pixel = small.premultiplied
    let haziness = Extremum.least.inRectangle(
      of: ImageGraph(extent: small.extent, field: pixel.rgb.minimum * pixel.a), x: 2, y: 2, edges: .clamp)
    return ImageGraph(digesting: [small, haziness], as: .premultiplied, name: "colour of haze", count: 1) {
      inputs in
      let levels = inputs[1].map(\.x)
      let least = levels.sorted()[levels.count - 1 - levels.count / 50]
      let chosen = zip(inputs[0], levels).filter { $1 >= least }.map(\.0)
      let mean = chosen.reduce(.zero, +) / Double(max(chosen.count, 1))
      let gray = (mean.x + mean.y + mean.z) / 3
      return [pointwiseMin((mean - gray) / 2 + max(gray, 0.85), .one)]
    }
  }
}
