import ImgFilters
import ReferenceEvaluator
import Testing

struct StylizeTests: NeighborhoodSuite {
  @Test func cannyDrawsOneLineAlongAStep() throws {
    let result = try light("canny", square(reach: 10) { ($0.x .> 0).indicator })
    for y in 0..<21 { #expect((0..<21).filter { result[$0, y].x > 0 }.count == 1) }
  }

  @Test func cannyContinuesAnEdgeByAPixelAPass() throws {
    let fading = square(reach: 30) { (clamp($0.x + 0.5) * ($0.y * 0.004 + 0.2)) }
    func length(passes: Argument) throws -> Int {
      try light(
        "canny", fading, ["radius": 0, "high": 0.25, "low": 0.05, "perceptual": false, "passes": passes]
      )
      .values.count { $0.x > 0 }
    }
    #expect(try length(passes: 7) - length(passes: 0) == 7)
  }

  @Test func gradientsPointRightAndUp() throws {
    let pixel = try light("sobel", square(reach: 3) { $0.x * 0.01 - $0.y * 0.02 + 0.5 })[3, 3]
    #expect(abs(pixel.x - 0.08) < 1e-5 && abs(pixel.y - 0.16) < 1e-5 && pixel.z == 0)
  }

  @Test func masksAreReadInTheTermsOfTheSpelling() throws {
    let (white, black) = (ImageGraph(levels: [[[255]]]), Argument.image(ImageGraph(levels: [[[0]]])))
    let mask = Argument.image(ImageGraph(levels: [[[255, 128, 0]]]))
    let native = try light(
      "blend_mask", white, ["mask": mask, "background": black, "channel": .choice("green")])
    #expect(abs(native[0, 0].x - 128 / 255) < 1e-4)
    for (name, share) in [("", 0.2159), ("Red", 1), ("Blue", 0), ("Alpha", 1)] as [(String, Float)] {
      let result = try light(
        "CIBlendWith\(name)Mask", white, ["inputMaskImage": mask, "inputBackgroundImage": black])
      #expect(abs(result[0, 0].x - share) < 1e-4)
    }
  }

  @Test func aSlopeTakesTheColourOfTheBallWhereItFacesTheSameWay() throws {
    let ball = square(reach: 50) { $0.x * Scalar(1.0 / 101) + 0.5 }
    let result = try light(
      "shade", square(reach: 3) { $0.x * 0.1 + 0.5 }, ["material": .image(ball), "scale": 10])
    #expect(abs(result[3, 3].x - (0.5 - Float(0.5).squareRoot() / 2)) < 1e-4)
  }

  @Test func aSpotlightFallsOffFromItsAxis() throws {
    let result = try light(
      "spotlight", square(reach: 10) { _ in 0.25 },
      ["from": [10.5, 10.5, 8], "to": [10.5, 10.5, 0], "brightness": 2, "spread": 0.5])
    #expect(abs(result[10, 10].x - 0.5) < 1e-5)
    #expect(abs(result[16, 10].x - 0.5 * 0.8 * 0.8 * 0.8) < 1e-5)
  }

  @Test func hexagonsHaveTheAreaOfTheirSpacing() throws {
    let result = try light("hexagons", square(reach: 30) { $0.length }, ["scale": 20])
    #expect(abs(Double(result.values.count { $0.x == 0 }) - 346) < 15)
  }

  @Test(arguments: [1, 1.5, 5] as [Argument]) func grainIsAsStrongAtAnySize(size: Argument) throws {
    let gray = square(reach: 75) { _ in sRGBDecoded(Scalar(0.5)) }
    let result = try apply("grain", gray, ["amount": 0.4, "size": size])
    let values = try Rendered(result).values.map { Double($0.x) - 0.5 }
    #expect(abs((values.reduce(0) { $0 + $1 * $1 } / Double(values.count)).squareRoot() - 0.06) < 0.006)
    #expect(result.layout == .gray)
  }

  @Test(arguments: ["dot_screen", "line_screen", "hatched_screen", "circular_screen", "halftone"])
  func screensKeepTheTone(name: String) throws {
    for level in [0, 0.25, 0.5, 0.8, 1] {
      let gray = square(reach: 50) { _ in sRGBDecoded(Scalar(level)) }
      let result = try Rendered(apply(name, gray, ["width": 10, "sharpness": 1]))
      #expect(abs(result.meanRed - level) < (level == level.rounded() ? 1e-3 : 0.04))
      #expect(result.values.count { $0.x > 0.1 && $0.x < 0.9 } < result.values.count / 4)
    }
  }
}
