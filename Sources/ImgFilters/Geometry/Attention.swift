import ImgGraph

/// Where to put a window on a picture so that it shows what draws the eye: detail, colour and skin.
struct Attention {
  private static let mapPixels: Int = 192 * 192

  /// How much each pixel of a small copy draws the eye, as a field.
  private let interest: ImageGraph

  /// The image is finite and not empty.
  init(in image: ImageGraph) {
    let small = image.averaged(toAtMost: Self.mapPixels)
    let extent = small.extent
    let scale = max((Double(extent.area) / Double(Self.mapPixels)).squareRoot(), 0.5)
    func blurred(_ values: RGB, _ sigma: Double) -> RGB {
      ImageGraph(extent: extent, premultiplied: Pixel(values)).blurred(sigma: sigma, edges: .clamp)
        .premultiplied.rgb
    }
    let pixel = small.premultiplied
    let lab = OKLab(linear: clamp(pixel.rgb + (1 - pixel.a) * 0.2))
    let values = RGB(lab.lightness, lab.color.x * 2, lab.color.y * 2)

    let focus = Self.focus(of: image).resized(width: extent.width, height: extent.height, filter: .linear)
    let detail = blurred(RGB(gray: focus.field), 3 * scale).r
    let mean = ImageGraph(extent: extent, premultiplied: Pixel(values)).resized(
      width: 1, height: 1, filter: .box)
    let oddness = ((values - mean.measurement().rgb) * RGB(0.25, 0.5, 0.5)).length
    let color = oddness / (oddness + 0.1)
    // Specks of skin's colour are not a face.
    let skin = smoothstep(0.3, 0.8, blurred(RGB(gray: Self.likenessToSkin(lab)), 4 * scale).r)

    let frame = Rectangle(extent)
    let margins = 1 - pow((Point.current - Point(frame.center)) / Point(frame.size / 2), 4) * 0.5
    let centrality = margins.x * margins.y
    let weight: Scalar = skin * centrality * centrality * 3.5 + color + 1
    interest = ImageGraph(extent: extent, field: pow((color * 0.015 + detail) * weight, 2) * centrality)
  }

  /// From 0 to 1, on a larger copy. A blurred edge has much less of fine detail than of coarse, and counts for nothing.
  private static func focus(of image: ImageGraph) -> ImageGraph {
    let copy = image.averaged(toAtMost: 16 * mapPixels).lightness.mapColors(as: .premultiplied) { clamp($0) }
    let details = [0.8, 2.5].map { abs(copy.field - copy.blurred(sigma: $0, edges: .clamp).field) }
    let excess = max(details[0] - details[1] * 0.22, 0)
    return ImageGraph(extent: copy.extent, field: excess / (excess + 0.02))
  }

  /// Skin of every shade has much the same hue and saturation.
  private static func likenessToSkin(_ lab: OKLab) -> Scalar {
    let (hue, saturation) = (lab.color.angle * Scalar(180 / .pi), lab.color.length / max(lab.lightness, 0.05))
    let byHue = smoothstep(20, 38, hue) * (1 - smoothstep(66, 82, hue))
    let bySaturation = smoothstep(0.04, 0.065, saturation) * (1 - smoothstep(0.14, 0.19, saturation))
    return byHue * bySaturation * smoothstep(0.22, 0.36, lab.lightness)
  }

  /// The most interesting window of a picture that shows the same as this one, at any size. No pixel is computed yet.
  func window(of picture: ImageGraph, width: Int, height: Int) -> ImageGraph {
    let (frame, target) = (Rectangle(picture.extent), PixelRect(width: width, height: height))
    let size = SIMD2(Double(width), Double(height))
    let (spare, share) = (frame.size - size, size / frame.size)
    guard spare != .zero else { return picture }
    let columns = interest.extent.width
    let areas = interest.blurred(sigma: Double(interest.extent.area).squareRoot() / 24, edges: .clamp)
    let place = ImageGraph(
      digesting: [interest, areas], as: .premultiplied, name: "attention", settings: [share.x, share.y],
      count: 1,
      layout: .rgb
    ) { inputs in
      let levels = Framing.stressingSubject(inputs[0].map(\.x), areas: inputs[1].map(\.x))
      let best = Framing.bestPlace(for: share, among: levels, columns: columns)
      return [SIMD4(best.x, best.y, 0, 1)]
    }.measurement()
    let offset = floor(clamp(Point(place.r, place.g)) * Point(spare) + 1e-3)
    return picture.warped(
      extent: target, edges: .clamp, interpolation: .nearest,
      from: Point.current + Point(frame.topLeft + [0, size.y]) + offset)
  }
}
