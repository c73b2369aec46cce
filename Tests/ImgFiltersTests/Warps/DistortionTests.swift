import ImgFilters
import ReferenceEvaluator
import Testing

/// Each pixel of the chart holds its own position, so a result shows where each pixel was read.
@Suite struct DistortionTests: NeighborhoodSuite {
  private let chart = ImageGraph(
    extent: PixelRect(width: 101, height: 101),
    linear: Pixel(RGB(Point.current.x - 50.5, Point.current.y + 50.5, 0)))

  /// Whether the pixel at one offset from the middle shows what was at another.
  private func reads(_ result: Rendered, at offset: SIMD2<Int>, from expected: SIMD2<Float>) -> Bool {
    let pixel = result[50 + offset.x, 50 + offset.y]
    return abs(pixel.x - expected.x) < 0.05 && abs(pixel.y - expected.y) < 0.05
  }

  @Test func roundDistortionsFollowTheirFormulas() throws {
    #expect(reads(try light("bump", chart, ["radius": 40]), at: [20, 0], from: [15, 0]))
    #expect(reads(try light("twirl", chart, ["radius": 40]), at: [0, 20], from: [20, 0]))
    #expect(reads(try light("pinch", chart, ["radius": 40, "scale": 1]), at: [20, 0], from: [24.14, 0]))
    #expect(reads(try light("vortex", chart, ["radius": 40, "angle": 2880]), at: [0, 20], from: [20, 0]))
    #expect(reads(try light("linear_bump", chart, ["radius": 40]), at: [33, 20], from: [33, 15]))
    #expect(reads(try light("circle_splash", chart, ["radius": 10]), at: [30, 40], from: [6, 8]))
  }

  @Test(arguments: ["bump", "twirl", "pinch", "vortex", "torus_lens"])
  func nothingChangesBeyondTheRadius(name: String) throws {
    let result = try apply(name, chart, ["radius": 20])
    #expect(try Rendered(result, as: .linear)[66, 66] == [16, 16, 0, 1])
    #expect(!result.layout.hasAlpha)
  }

  @Test func aHoleIsTransparentAndPushesOutwards() throws {
    let result = try light("hole", chart, ["radius": 20])
    #expect(result[55, 50].w == 0)
    #expect(reads(result, at: [40, 0], from: [30, 0]))
  }

  @Test func theMiddleOfALensEnlargesByItsIndex() throws {
    #expect(
      reads(try light("lozenge_lens", chart, ["radius": 45, "refraction": 2]), at: [0, 2], from: [0, 1]))
  }

  @Test func aDrosteWithoutStrandsNestsCopies() throws {
    let result = try light("droste", chart, ["strands": 0])
    #expect(reads(result, at: [30, 10], from: [30, 10]))
    #expect(reads(result, at: [12, 4], from: [30, 10]))
  }

  @Test func aWrapPutsTheMiddleOnTop() throws {
    let result = try light("circular_wrap", chart, ["radius": 9.5])
    #expect(reads(result, at: [0, -30], from: [0, 0]))
    #expect(reads(result, at: [30, 0], from: [25.25, 0]))
  }

  @Test func displacementReadsUphill() throws {
    let ramp = ImageGraph(extent: chart.extent, encoded: Pixel(RGB(gray: Point.current.x / 101)))
    #expect(
      reads(try light("displace", chart, ["image": .image(ramp), "scale": 303]), at: [5, 5], from: [8, 5]))
  }

  @Test(arguments: ["nine_slice", "nine_tile"]) func ninePartsKeepTheCorners(name: String) throws {
    let result = try light(name, chart, ["grow": [20, 30]])
    #expect(result.region == PixelRect(width: 121, height: 131))
    #expect(result[3, 4] == [-47, -46, 0, 1] && result[118, 129] == [48, 49, 0, 1])
  }

  @Test func aStretchCanKeepTheProportionsOfTheMiddle() throws {
    let result = try light("stretch_crop", chart, ["size": [151, 101], "crop": 0, "center_stretch": 0])
    #expect(abs(result[78, 53].x - 3) < 0.05 && abs(result[78, 53].y - 3) < 0.05)
    #expect(result[150, 50].x > 49.5)
  }

  @Test(
    arguments: [
      ("translated_tile", [-15, -2], [5, -2]), ("mirror_tile", [-15, 2], [15, -2]),
      ("rotated_tile", [2, 15], [15, -2]),
      ("glide_tile", [25, -2], [5, -18]), ("eightfold_tile", [2, 15], [15, -2]),
      ("sixfold_tile", [38, -15], [8, -2.32]),
      ("triangle_tile", [8, 3], [8, -3]), ("twelvefold_tile", [-9, 2], [9, -2]),
      ("sixfold_rotated_tile", [-9, 2], [9, -2]),
    ] as [(String, SIMD2<Int>, SIMD2<Float>)])
  func wallpapersHaveTheirSymmetry(name: String, offset: SIMD2<Int>, source: SIMD2<Float>) throws {
    #expect(reads(try light(name, chart, ["width": 20]), at: offset, from: source))
  }

  @Test func aSeamThroughAPixelMixesBothSides() throws {
    // A quarter of the pixel lies in the tile to its left, where its neighbour reads 19.
    let pixel = try light("translated_tile", chart, ["width": 20, "center": [50.25, 50]])[70, 45]
    #expect(abs(pixel.x - 19 / 4) < 0.01)
  }

  @Test func aKaleidoscopeMirrorsTheWedgeAboveTheAxis() throws {
    #expect(reads(try light("kaleidoscope", chart, ["count": 4]), at: [-10, 30], from: [30, -10]))
    let extent = try apply("CIKaleidoscope", .testPicture(width: 40, height: 30), ["inputCenter": [0, 0]])
      .extent
    // The wedge leaves the picture at 40 / cos(30 degrees).
    #expect(extent == PixelRect(x: -47, y: -47, width: 94, height: 94))
  }

  @Test func tilesRepeatTheWholePicture() throws {
    #expect(reads(try light("tile", chart, ["scale": 0.5]), at: [45, 5], from: [-11, 10]))
  }
}
