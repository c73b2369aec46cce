import ImgGraph

extension FilterDescriptor {
  static let quantize: FilterDescriptor = {
    let colors = Parameter.palette(
      "colors", "How many of the picture's own colours to keep, or a list of colours, or an image of them.",
      least: 2, default: 16)
    let dither = Parameter<Quantization.Dither>.choice(
      "dither",
      "How tones between the colours are made: not at all, by a regular pattern, or by scattered dots.",
      default: Quantization.Dither.none)
    return FilterDescriptor(
      "quantize", displayName: "Quantise",
      summary: "Reduces the picture to a few colours, with or without dither.",
      details: """
        A number of colours is chosen as `--colors` chooses them, from up to \(Quantization.mostSamples) evenly spread \
        pixels. Both dithers keep the mean of the sRGB-encoded values, where the colours can mix it. `diffusion` is \
        Floyd and Steinberg's: it runs on one core, and takes 8 bytes for every pixel of the picture at once. Alpha \
        stays as it is.
        """,
      example: "quantize(8, dither: ordered)", scaling: .harsh,
      synonyms: ["quantise", "floyd_steinberg", "ordered_dither", "remap"], parameters: [colors, dither]
    ) { image, call in
      guard !image.extent.isEmpty else { return image }
      _ = try call.finiteFrame()
      let codes = image.colorCodes
      let palette =
        switch call[colors] {
        case .given(let swatches): swatches.row.colorCodes
        case .found(let count): Quantization.palette(of: codes, count: count)
        }
      let procedure = Quantization(dither: call[dither], extent: image.extent, palette: palette.extent)
      let code = ImageGraph(
        extent: image.extent, layout: .gray, form: .premultiplied, procedure: procedure,
        inputs: [codes, palette]
      ).field
      let (red, rest) = (floor(code / 65536), floor(code / 256))
      return image.mapColors(as: .encoded) { _ in RGB(red, rest - red * 256, code - rest * 256) / 255 }
    }
  }()
}

extension ImageGraph {
  /// The colours as ``PaletteDither`` takes them.
  fileprivate var colorCodes: ImageGraph {
    let pixel = encoded
    return ImageGraph(
      extent: extent, field: select(pixel.a .> 0, round(clamp(pixel.rgb) * 255).dot(RGB(65536, 256, 1)), -1))
  }
}

private struct Quantization: Procedure {
  enum Dither: String, CaseIterable {
    case none, ordered, diffusion
  }

  static let mostSamples: Int = 512 * 512

  let dither: Dither
  let extent: PixelRect
  let palette: PixelRect

  static func palette(of codes: ImageGraph, count: Int) -> ImageGraph {
    ImageGraph(
      digesting: [codes.sampled(atMost: mostSamples)], as: .premultiplied, name: "quantiser", count: count,
      layout: .gray
    ) { inputs in
      let found = PaletteDither.palette(for: inputs[0].map { Float($0.x) }, count: count)
      return (0..<count).map { SIMD4(repeating: $0 < found.count ? Double(found[$0]) : -1) }
    }
  }

  var name: String { "quantise" }

  var cell: PixelRect? {
    dither == .diffusion
      ? extent
      : PixelRect(
        x: extent.minX, y: extent.minY, width: min(extent.width, 1024), height: min(extent.height, 128))
  }

  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint(name + dither.rawValue, numbers: [], rect: extent)
    fingerprint.combine(palette)
    return fingerprint
  }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect {
    input == 0 ? rect.intersection(extent) : palette
  }

  func compute(_ output: Planes, from inputs: [Planes]) {
    output.fill(plane: 0, with: 0)
    guard let mapper = PaletteDither(inputs[1].pixels.map(\.x)), !inputs[0].rect.isEmpty else { return }
    let inside = output.cropped(to: inputs[0].rect)
    switch dither {
    case .none: mapper.takeNearest(of: inputs[0], into: inside)
    case .ordered: mapper.order(inputs[0], into: inside)
    case .diffusion: mapper.diffuse(inputs[0], into: inside)
    }
  }
}
