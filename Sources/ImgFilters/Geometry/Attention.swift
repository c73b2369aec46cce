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

    // A blurred edge has much less of fine detail than of coarse, and so counts for nothing.
    let sharpness = max(
      (values - blurred(values, 0.8)).length - (values - blurred(values, 2.5)).length * 0.2, 0)
    let detail = blurred(RGB(gray: sharpness / (sharpness + 0.015)), 3 * scale).r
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
    interest = ImageGraph(extent: extent, field: pow((color * 0.04 + detail) * weight, 2) * centrality)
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
    let place = ImageGraph(
      digesting: [interest], as: .premultiplied, name: "attention", settings: [share.x, share.y], count: 1,
      layout: .rgb
    ) { inputs in
      let best = Self.bestPlace(for: share, among: inputs[0].map(\.x), columns: columns)
      return [SIMD4(best.x, best.y, 0, 1)]
    }.measurement()
    let offset = floor(clamp(Point(place.r, place.g)) * Point(spare) + 1e-3)
    return picture.warped(
      extent: target, edges: .clamp, interpolation: .nearest,
      from: Point.current + Point(frame.topLeft + [0, size.y]) + offset)
  }

  /// As a share of the spare room along each axis. Each axis is chosen within what the other one keeps.
  private static func bestPlace(for share: SIMD2<Double>, among levels: [Double], columns: Int) -> SIMD2<
    Double
  > {
    let counts = [columns, levels.count / columns]
    var weights = counts.map { [Double](repeating: 1, count: $0) }
    var place = SIMD2(repeating: 0.5)
    for axis in [0, 1, 0, 1] where share[axis] < 1 {
      // Without the small constant, rounding would decide about a plain picture.
      var profile = [Double](repeating: 1e-6, count: counts[axis])
      for (index, level) in levels.enumerated() {
        let position = [index % columns, index / columns]
        profile[position[axis]] += level * weights[1 - axis][position[1 - axis]]
      }
      let scores = (0...128).map { step -> Double in
        let candidate = Double(step) / 128
        let kept = zip(profile, Self.weights(counts[axis], share: share[axis], at: candidate)).reduce(0) {
          $0 + $1.0 * $1.1
        }
        let shift = (2 * candidate - 1) * (1 - share[axis])
        return kept * (1 - 0.1 * shift * shift)
      }
      let isPlain = profile.allSatisfy { $0 < 1e-5 }
      place[axis] = isPlain ? 0.5 : Double(scores.indices.max { scores[$0] < scores[$1] } ?? 64) / 128
      weights[axis] = Self.weights(counts[axis], share: share[axis], at: place[axis])
    }
    return place
  }

  /// How much each of a line of pixels counts for a window: most in its middle, so that a subject is not cut.
  private static func weights(_ count: Int, share: Double, at place: Double) -> [Double] {
    let half = max(share * Double(count), 1) / 2
    let middle = (place * (1 - share) + share / 2) * Double(count)
    return (0..<count).map { index in
      let distance = abs(Double(index) + 0.5 - middle)
      let inside = (half + 0.5 - distance).clamped(to: 0...1)
      return inside * (1 - 0.7 * min(distance / half, 1) * min(distance / half, 1))
    }
  }
}
