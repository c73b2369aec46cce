import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct AttentionTests {
  /// A subject of 20 x 20 pixels, which alone has a full red, on a smooth background.
  private func picture(subjectAt corner: SIMD2<Int>, isPlain: Bool) -> ImageGraph {
    let swell = isPlain ? 0 : sin(Point.current.x / 14) * cos(Point.current.y / 11) * 0.25
    let background = ImageGraph(
      extent: PixelRect(width: 160, height: 120), encoded: Pixel(RGB(0.5, 0.55, 0.6) + swell))
    let subject = ImageGraph.testPicture(width: 20, height: 20).mapColors(as: .encoded) { RGB(1, $0.g, $0.b) }
    return subject.translated(x: corner.x, y: corner.y - 100).composited(over: background)
  }

  @Test(arguments: [[4, 6], [130, 90], [110, 15]] as [SIMD2<Int>], [true, false])
  func aSubjectOffCentreIsKept(corner: SIMD2<Int>, isPlain: Bool) throws {
    let source = picture(subjectAt: corner, isPlain: isPlain)
    let crops = [
      try source.through("crop", ["aspect": 0.3, "at": "attention"]),
      try source.through("crop", ["width": 40, "height": 36, "at": "attention"]),
      try source.through("resize", ["width": 160, "height": 34, "fit": "cover", "at": "attention"]),
    ]
    #expect(crops.map(\.dimensions) == [[36, 120], [40, 36], [160, 34]])
    for crop in crops { #expect(try crop.levelRows().joined().count { $0 == 255 } == 400) }
  }

  @Test func theWindowIsOneOfTheScaledPicture() throws {
    let source = picture(subjectAt: [140, 50], isPlain: false)
    func cover(at word: Argument) throws -> ImageGraph {
      try source.through("resize", ["width": 30, "height": 60, "fit": "cover", "at": word])
    }
    #expect(try cover(at: "attention").colorLevels == cover(at: "right").colorLevels)
    #expect(try cover(at: "attention").disagreementsWithReference().isEmpty)
  }

  @Test func withNothingToSeeItKeepsTheCentre() throws {
    let faint = ImageGraph(
      extent: PixelRect(width: 101, height: 20), linear: Pixel(RGB(gray: Point.current.x * 1e-6 + 0.5)))
    let crops = try ["attention", "center"].map {
      try Rendered(faint.through("crop", ["aspect": 1, "at": .choice($0)]))
    }
    #expect(crops[0].distance(to: crops[1]) < 1e-7)
  }

  @Test(
    arguments: [
      (["aspect": 2], [101, 51], [0.5, 25.5]), (["aspect": 0.5, "at": "right"], [51, 101], [50.5, 0.5]),
      (["aspect": 2, "width": 40, "at": [30, 95]], [40, 20], [10.5, 81.5]),
      (["x": 21, "width": 20, "height": 11, "at": "bottom"], [20, 11], [51.5, 90.5]),
    ] as [([String: Argument], [Int], [Double])])
  func aCropIsPlacedByItsAnchor(arguments: [String: Argument], size: [Int], corner: [Double]) throws {
    let crop = try ImageGraph.chart.through("crop", arguments)
    #expect(crop.dimensions == size)
    #expect(try Array(crop.numbers(as: .linear)[0].prefix(2)) == corner)
  }
}
