import ImgGraph
import ImgSystem

/// The greatest or the least value of each channel within a shape around each pixel.
enum Extremum: String {
  case greatest, least

  /// A wider disc is made of smaller ones, and its edge is right to about a pixel and 1% of its radius.
  private static let largestExactRadius: Double = 24

  /// Over `x^2 + y^2 <= radius^2`.
  func inDisc(of image: ImageGraph, radius: Double, edges: EdgeMode) -> ImageGraph {
    guard radius >= 1 else { return image }
    guard radius > Self.largestExactRadius else {
      return inExactDisc(of: image, radius: radius, edges: edges)
    }
    // A ring of discs of half the radius fills the whole one.
    let distance = (radius / 2).rounded(.down)
    let ring = (0..<32).map { index -> SIMD2<Int> in
      let angle = Double(index) * .pi / 16
      return [Int(saturating: distance * cos(angle)), Int(saturating: distance * sin(angle))]
    }
    return over(ring, of: inDisc(of: image, radius: radius - distance, edges: edges), edges: edges)
  }

  /// Over a rectangle that reaches `x` and `y` pixels to each side.
  func inRectangle(of image: ImageGraph, x: Int, y: Int, edges: EdgeMode) -> ImageGraph {
    let rows = lengthened(image, to: x, along: [1, 0], edges: edges)
    return lengthened(rows, to: y, along: [0, 1], edges: edges)
  }

  /// The columns of the disc, from its sides inwards, are ever longer runs, and each continues the last.
  private func inExactDisc(of image: ImageGraph, radius: Double, edges: EdgeMode) -> ImageGraph {
    let reach = Int(saturating: radius, rounding: .down)
    let source = image.continued(edges)
    var (run, half) = (source, 0)
    var columns: [Pixel] = []
    for x in (0...reach).reversed() {
      let wanted = Int(saturating: (radius * radius - Double(x * x)).squareRoot(), rounding: .down)
      let ends = (-wanted...wanted).filter { abs($0) > half }.map { source.pixel(as: .premultiplied, y: $0) }
      (run, half) = (ImageGraph(extent: .infinite, premultiplied: of([run.premultiplied] + ends)), wanted)
      columns += [run.pixel(as: .premultiplied, x: -x), run.pixel(as: .premultiplied, x: x)]
    }
    return image.mixture(of(columns), grown: image.extent.outset(by: reach), edges: edges)
  }

  /// From the extremes of runs that reach `start` pixels each way, those of longer runs. A pass can triple them.
  private func lengthened(
    _ runs: ImageGraph, from start: Int = 0, to end: Int, along axis: SIMD2<Int>, edges: EdgeMode
  ) -> ImageGraph {
    guard start < end else { return runs }
    let step = min(end - start, 2 * start + 1)
    let offsets = [axis &* -step, axis &* step] + (step > start ? [.zero] : [])
    return lengthened(
      over(offsets, of: runs, edges: edges), from: start + step, to: end, along: axis, edges: edges)
  }

  private func over(_ offsets: [SIMD2<Int>], of image: ImageGraph, edges: EdgeMode) -> ImageGraph {
    let source = image.continued(edges)
    let reach = offsets.reduce(.zero, pointwiseMax)
    return image.mixture(
      of(offsets.map { source.pixel(as: .premultiplied, x: $0.x, y: $0.y) }),
      grown: image.extent.outset(x: reach.x, y: reach.y), edges: edges)
  }

  private func of(_ pixels: [Pixel]) -> Pixel {
    pixels.dropFirst().reduce(pixels[0]) { self == .greatest ? max($0, $1) : min($0, $1) }
  }
}
