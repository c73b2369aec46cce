import ReferenceEvaluator
import TestSupport
import Testing

@Suite struct RandomGraphTests {
  @Test(arguments: 0..<120) func everyContextGivesTheReferencePixels(seed: Int) throws {
    var graph = RandomGraph(seed: seed)
    let image = graph.grown(steps: 2 + seed % 7)
    let region = image.extent.isInfinite || image.extent.isEmpty ? RandomGraph.window : image.extent
    #expect(
      try image.disagreementsWithReference(in: region.intersection(RandomGraph.window).union(RandomGraph.dot))
        .isEmpty)
  }
}

/// Graphs of every kind of node, in which any image may be read again by any later one.
private struct RandomGraph {
  static let window = PixelRect(x: -10, y: -45, width: 70, height: 55)
  static let dot = PixelRect(x: 5, y: -5, width: 1, height: 1)

  private var generator: SeededGenerator
  private var images: [ImageGraph] = []

  init(seed: Int) {
    generator = SeededGenerator(seed: seed)
    for index in 0..<2 {
      images.append(
        .testPicture(
          width: integer(1...50), height: integer(1...40), layout: pick([.gray, .grayAlpha, .rgb, .rgba]),
          sampleType: pick([.uint8, .uint16, .float32]), seed: seed + index))
    }
  }

  mutating func grown(steps: Int) -> ImageGraph {
    for _ in 0..<steps { images.append(step(from: images[images.count - 1])) }
    return images[images.count - 1]
  }

  private mutating func integer(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &generator) }
  private mutating func number(_ range: ClosedRange<Double>) -> Double {
    .random(in: range, using: &generator)
  }
  private mutating func pick<Item>(_ items: [Item]) -> Item { items[integer(0...items.count - 1)] }

  private mutating func step(from image: ImageGraph) -> ImageGraph {
    let edges = pick(EdgeMode.allCases)
    switch integer(0...12) {
    case 0: return image.translated(x: integer(-9...9), y: integer(-9...9))
    case 1: return image.oriented(pick(Orientation.allCases)).movedToOrigin()
    case 2: return image.extended(edges).cropped(to: Self.window.outset(by: -integer(0...20)))
    case 3: return image.blurred(sigma: [number(0...6), number(0...6)], edges: edges)
    case 4:
      return image.resampled(
        extent: Self.window.outset(by: -15), step: [number(0.3...2.5), number(0.3...2.5)],
        origin: [number(-3...3), 0],
        filter: pick([.nearest, .box, .linear, .catmullRom, .lanczos]), edges: edges,
        ringing: pick(Ringing.allCases))
    case 5:
      let other = pick(images).linear
      let wobble = Point(clamp(other.r) * 9, sin(Point.current.x / 5) * 4)
      let position = Point.current.rotated(by: Scalar(number(-1...1)))
      return image.warped(
        extent: Self.window, edges: edges, interpolation: pick([.nearest, .linear, .cubic, .limitedCubic]),
        from: position + wobble, and: pick([nil, position - wobble]))
    case 6: return image.composited(over: pick(images))
    case 7:
      let taps = (0..<3).map { _ in pick(images).pixel(as: .linear, x: integer(-3...3), y: integer(-3...3)) }
      return ImageGraph(extent: image.extent, linear: max(taps[0], taps[1]) * 0.5 + taps[2] * 0.25)
    case 8:
      let mean = image.reduced(by: Mean(), over: Self.window, as: .premultiplied).extended(.clamp)
      return image.mapPixels(as: .premultiplied) { mix($0, mean.premultiplied, 0.5) }
    case 9:
      let (other, limit) = (pick(images), Scalar(number(-40...40)))
      let condition = pick([Point.current.x .< limit, Point.current.y .> limit, other.linear.r .< 0.5])
      let inner = choose(!condition, other.premultiplied * 0.5, image.premultiplied, within: Self.window)
      let pixel = choose(condition, image.premultiplied, pick([inner, .clear]), within: Self.window)
      return ImageGraph(extent: Self.window, premultiplied: pixel)
    case 10:
      var sum = image.premultiplied
      for _ in 0..<integer(2...12) {
        let tap = pick(images).pixel(as: pick([.premultiplied, .encoded]), x: integer(-1...1))
        let term = pick([tap, tap * Scalar(number(-1...1)), tap * Point.current.y * 0.01, sum * 0.5])
        sum = pick([sum + term, term + sum, sum - term, term - sum])
      }
      return ImageGraph(extent: image.extent, premultiplied: sum)
    default:
      let form: PixelForm = pick([.linear, .encoded, .premultiplied])
      let terms =
        (image.pixel(as: form).components + pick(images).encoded.components + Point.current.components)
      let color = RGB(components: (0..<3).map { _ in clamp(formula(terms, depth: 3), -2, 2) })
      return ImageGraph(extent: image.extent, pixel: Pixel(color, alpha: terms[3]), form: form)
    }
  }

  private mutating func formula(_ terms: [Scalar], depth: Int) -> Scalar {
    guard depth > 0 else { return integer(0...3) == 0 ? Scalar(number(-2...2)) : pick(terms) }
    let (a, b) = (formula(terms, depth: depth - 1), formula(terms, depth: depth - 1))
    let c = formula(terms, depth: 0)
    return pick([
      a + b, a - b, a * b + c, a / b, min(a, b), max(a, b), pow(a, b), atan2(a, b), sin(a) * cos(b), sqrt(a),
      log2(a), exp2(a), floor(a * 9), abs(a), select(a .< b, c, a), select(a .>= b, b, c),
      (a .== b).indicator,
      Scalar.random(at: Point(a, b), seed: c), LookupTable([0.5, 0.1, 0.9]).interpolated(at: a),
    ])
  }
}

/// The mean of a region, as one pixel.
struct Mean: Reduction {
  let name = "mean"
  let fingerprint = Fingerprint("mean")
  let emptySummary: [Double] = [0, 0, 0, 0, 0]
  let resultExtent = PixelRect(width: 1, height: 1)
  let resultLayout = ChannelLayout.rgba

  func add(_ block: Planes, guides: [Planes], to summary: inout [Double]) {
    var sum = SIMD4<Double>.zero
    for y in block.rect.rows {
      for x in block.rect.columns { sum += SIMD4(block[x, y]) }
    }
    for channel in 0..<4 { summary[channel] += sum[channel] }
    summary[4] += Double(block.rect.area)
  }

  func finish(_ summary: [Double], guides: [Planes], into result: Planes) {
    result[0, -1] = SIMD4(summary[..<4].map { Float($0 / summary[4]) })
  }
}
