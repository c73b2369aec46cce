import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct TransitionTests: NeighborhoodSuite {
  private static let names = Catalogue.signatures.filter {
    $0.category == .transition && $0.spelling == .native
  }
  .map(\.name)

  private func flat(_ level: Scalar, width: Int = 100, height: Int = 20) -> ImageGraph {
    ImageGraph(extent: PixelRect(width: width, height: height), linear: Pixel(RGB(gray: level)))
  }

  /// From black to white.
  private func run(_ name: String, _ arguments: [String: Argument]) throws -> Rendered {
    try light(name, flat(0), arguments.merging(["image": .image(flat(1))]) { given, _ in given })
  }

  @Test(arguments: names) func runsFromOnePictureToTheOther(name: String) throws {
    let (source, target) = (ImageGraph.testPicture(), ImageGraph.testPicture(seed: 5))
    var arguments: [String: Argument] = ["image": .image(target)]
    if name == "disintegrate" { arguments["mask"] = .image(flat(0.5)) }
    for (time, expected) in [(1e-5, source), (1 - 1e-6, target), (1, target)] {
      arguments["time"] = .number(time, .none)
      let result = try apply(name, source, arguments)
      #expect(try Rendered(result).decibels(against: Rendered(expected)) > 40, "at \(time)")
      #expect(!result.layout.hasAlpha)
    }
  }

  @Test(arguments: ["accordion", "page_turn", "page_curl", "dissolve"])
  func transparentPicturesStartAndEndCleanly(name: String) throws {
    let (source, target) = (
      ImageGraph.testPicture(layout: .rgba), ImageGraph.testPicture(layout: .rgba, seed: 5)
    )
    for (time, expected) in [(1e-6, source), (1, target)] {
      let result = try apply(name, source, ["image": .image(target), "time": .number(time, .none)])
      #expect(
        try Rendered(result, as: .premultiplied).distance(to: Rendered(expected, as: .premultiplied)) < 1e-3)
    }
  }

  @Test func aTargetOfAnotherSizeCoversTheFrame() throws {
    let result = try run("dissolve", ["image": .image(flat(1, width: 7, height: 9)), "time": 0.25])
    #expect(try result.distance(to: Rendered(flat(0.25), as: .linear)) < 1e-5)
  }

  @Test func aSwipeIsALinearRampWithTheTargetBehindIt() throws {
    let result = try run("swipe", ["width": 20])
    #expect(result[39, 0].x == 1 && abs(result[44, 0].x - 0.775) < 1e-4 && result[60, 0].x == 0)
  }

  @Test func theFirstBarsLeadDownwards() throws {
    let result = try run("bars_swipe", ["width": 10, "offset": 1, "time": 0.3])
    // The clock stands at 0.3 * (9 + sqrt(20)), so the bars have moved 16.3, 9.3, 4.2 and 1.1 pixels.
    let uncovered = [5, 15, 25, 35, 55].map { x in (0..<20).count { result[x, $0].x > 0.5 } }
    #expect(uncovered == [16, 9, 4, 1, 0] && result[5, 0].x == 1)
  }

  @Test func theDarkestPartOfAMaskGoesFirst() throws {
    let ramp = ImageGraph(extent: flat(0).extent, linear: Pixel(RGB(gray: Point.current.x / 100)))
    let result = try run("disintegrate", ["mask": .image(ramp), "time": 0.3, "shadow_density": 0])
    #expect(result[28, 5].x == 1 && result[31, 5].x == 0)
  }

  @Test func aCurledPageShowsItsFrontItsBackAndTheTarget() throws {
    let arguments: [String: Argument] = ["angle": 0, "radius": 4, "time": 0.3, "back": .image(flat(0.5))]
    let result = try run("page_turn", arguments)
    #expect([10, 40, 90].map { result[$0, 10].x } == [1, 0.5, 0])
  }

  @Test func anAccordionGrowsFromOneHeightToTheOther() throws {
    let arguments: [String: Argument] = ["inputTargetImage": .image(flat(1, height: 60)), "inputTime": 0.25]
    #expect(
      try apply("CIAccordionFoldTransition", flat(0), arguments).extent == PixelRect(width: 100, height: 30))
  }
}
