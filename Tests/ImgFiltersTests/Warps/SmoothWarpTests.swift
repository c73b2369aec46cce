import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct SmoothWarpTests {
  private let window = PixelRect(width: 16, height: 12)

  /// Black and white stripes, whose mean is a half.
  private func stripes(width: Scalar) -> ImageGraph {
    ImageGraph(
      extent: PixelRect(width: 240, height: 240),
      linear: Pixel(RGB(gray: floor(mod(Point.current.x / width, 2)))))
  }

  private func largestErrorFromMean(_ image: ImageGraph) throws -> Float {
    try Rendered(image, as: .linear).values.reduce(0) { max($0, abs($1.x - 0.5)) }
  }

  @Test(arguments: [1, 1.4, 3, 100]) func anIdentityIsExactAndOpaque(shrinkage: Double) throws {
    let picture = ImageGraph.testPicture()
    let warped = picture.warpedSmoothly(extent: picture.extent, edges: .clamp, shrinkage: shrinkage) { $0 }
    #expect(try Rendered(warped, as: .linear) == Rendered(picture, as: .linear))
    #expect(!warped.layout.hasAlpha)
  }

  @Test(arguments: [2.1, 3.1, 5.3, 11.7, 41.3], [true, false])
  func stripesTooFineToShowBecomeTheirMean(factor: Double, alongBothAxes: Bool) throws {
    let mapping = { (point: Point) in point * Point([factor, alongBothAxes ? factor : 1]) }
    let fine = stripes(width: 1)
    #expect(
      try largestErrorFromMean(fine.warped(extent: window, edges: .tile, from: mapping(.current))) > 0.3)
    for least in [1, alongBothAxes ? factor : 1] {
      let smooth = fine.warpedSmoothly(extent: window, edges: .tile, shrinkage: least...factor, from: mapping)
      #expect(try largestErrorFromMean(smooth) < 0.08)
    }
  }

  @Test func squeezingAlongStripesKeepsThemSharp() throws {
    let fine = stripes(width: 1)
    let squeezed = fine.warpedSmoothly(extent: window, edges: .clamp, shrinkage: 3) { $0 * Point(1, 3) }
    #expect(try Rendered(squeezed, as: .linear).distance(to: Rendered(fine, in: window, as: .linear)) < 1e-3)
  }

  @Test func aSeamIsNotBlurred() throws {
    let picture = ImageGraph.testPicture()
    let jump = { (point: Point) in Point(mod(point.x, 7) + 20, point.y) }
    let smooth = picture.warpedSmoothly(extent: window, edges: .clamp, shrinkage: 16, from: jump)
    #expect(
      try Rendered(smooth) == Rendered(picture.warped(extent: window, edges: .clamp, from: jump(.current))))
  }

  @Test(arguments: [3.0, 7, 20]) func coarserLevelsStayInPlace(factor: Double) throws {
    let ramp = ImageGraph(
      extent: PixelRect(x: -301, y: -703, width: 999, height: 999),
      linear: Pixel(RGB(gray: Point.current.dot(Point(1, 2)))))
    let small = ramp.warpedSmoothly(extent: window, edges: .clamp, shrinkage: factor) { $0 * Scalar(factor) }
    #expect(try abs(Rendered(small, as: .linear)[4, 2].x - Float((4.5 - 2 * 9.5) * factor)) < 0.05)
  }

  @Test func aWarpThatNeverShrinksTakesOneSample() {
    let warped = ImageGraph.testPicture().warpedSmoothly(extent: window, edges: .clamp, shrinkage: 1) {
      $0 * 0.5
    }
    #expect(Node.sorted([warped.node]).count { $0.operation.name == "warp" } == 1)
  }
}
