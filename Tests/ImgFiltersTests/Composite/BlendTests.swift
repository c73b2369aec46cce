import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct BlendTests {
  /// (200, 100, 50) under (60, 140, 220), worked out from the W3C's formulas and their usual extensions.
  static let mixes: [(String, [Int])] = [
    ("normal", [60, 140, 220]), ("multiply", [47, 55, 43]), ("screen", [213, 185, 227]),
    ("overlay", [171, 110, 86]), ("darken", [60, 100, 50]), ("lighten", [200, 140, 220]),
    ("color_dodge", [255, 222, 255]), ("color_burn", [21, 0, 17]), ("hard_light", [94, 115, 199]),
    ("soft_light", [177, 106, 96]), ("difference", [140, 40, 170]), ("exclusion", [166, 130, 184]),
    ("hue", [64, 139, 214]), ("saturation", [205, 98, 45]), ("color", [60, 140, 220]),
    ("luminosity", [200, 100, 50]), ("linear_burn", [5, 0, 15]), ("linear_dodge", [255, 240, 255]),
    ("linear_light", [65, 125, 235]), ("vivid_light", [138, 111, 182]), ("pin_light", [120, 100, 185]),
    ("subtract", [140, 0, 0]), ("divide", [255, 182, 58]), ("plus_lighter", [255, 240, 255]),
    ("plus_darker", [5, 0, 15]), ("maximum", [200, 140, 220]),
  ]

  @Test(arguments: mixes) func modesFollowTheirFormulas(mode: String, expected: [Int]) throws {
    let result = try ImageGraph.plain(0xC86432, width: 2).through(
      "blend", ["image": .image(.plain(0x3C8CDC)), "mode": .choice(mode)])
    #expect(try Rendered(result).levels(0, 0) == expected + [255])
    #expect(try Rendered(result).levels(1, 0) == [200, 100, 50, 255])
    #expect(!result.layout.hasAlpha)
  }

  /// The shares of the source and the backdrop that remain, when their alphas are 0.6 and 0.2.
  static let shares: [(String, Float, Float)] = [
    ("clear", 0, 0), ("copy", 1, 0), ("destination", 0, 1), ("source_over", 1, 0.4), ("normal", 1, 0.4),
    ("destination_over", 0.8, 1), ("source_in", 0.2, 0), ("destination_in", 0, 0.6), ("source_out", 0.8, 0),
    ("destination_out", 0, 0.4), ("source_atop", 0.2, 0.4), ("destination_atop", 0.8, 0.6), ("xor", 0.8, 0.4),
    ("lighter", 1, 1),
  ]

  @Test(arguments: shares) func operatorsKeepTheirShares(mode: String, source: Float, backdrop: Float) throws
  {
    let result = try ImageGraph.plain(0x0000FF, alpha: 0.2)
      .through("blend", ["image": .image(.plain(0xFF0000, alpha: 0.6)), "mode": .choice(mode)])
    let pixel = try Rendered(result)[0, 0]
    #expect(abs(pixel.x * pixel.w - 0.6 * source) < 1e-5 && abs(pixel.z * pixel.w - 0.2 * backdrop) < 1e-5)
    #expect(abs(pixel.w - 0.6 * source - 0.2 * backdrop) < 1e-5)
  }

  @Test(
    arguments: [("top_left", 1, 1), ("center", 3, 2), ("bottom_right", 5, 3), ([2, 0], 3, 1)]
      as [(Argument, Int, Int)])
  func layersGoWhereTheyAreTold(anchor: Argument, x: Int, y: Int) throws {
    let rows = try ImageGraph.plain(0, width: 7, height: 5).translated(x: -3, y: 8)
      .through("blend", ["image": .image(.plain(0xFFFFFF)), "at": anchor, "margin": 1]).levelRows()
    #expect(rows[y][x] == 255 && rows.joined().reduce(0, +) == 255)
  }

  @Test func nativeBlendingIsEncodedAndCoreImagesIsLinear() throws {
    let (black, veil) = (ImageGraph.plain(0), ImageGraph.plain(0xFFFFFF, alpha: 0.4))
    #expect(try black.through("blend", ["image": .image(veil)]).levelRows() == [[102]])
    #expect(try veil.through("flatten", ["color": .color(.black)]).levelRows() == [[102]])
    #expect(
      try veil.through("CISourceOverCompositing", ["inputBackgroundImage": .image(black)]).levelRows()
        == [[170]])
  }

  @Test func aMaskMultipliesAlphaByLumaAndAlpha() throws {
    let masked = try ImageGraph.plain(0xFF0000, width: 2, height: 2).through(
      "mask", ["image": .image(.plain(0x646464, alpha: 0.5))])
    #expect(try masked.levelRows(channel: 3) == [[50, 0], [0, 0]])
  }

  @Test func aShadowGrowsThePictureAndFallsBehindIt() throws {
    let white = ImageGraph.plain(0xFFFFFF, width: 2, height: 1)
    let hard = try white.through("shadow", ["radius": 0, "offset": [1, 1]])
    #expect(try hard.levelRows(channel: 3) == [[255, 255, 0], [0, 136, 136]])
    #expect(try white.through("shadow").extent == PixelRect(width: 50, height: 49))
  }

  @Test func roundingASquareFullyLeavesACircle() throws {
    let disc = try ImageGraph.plain(0, width: 40, height: 40).through(
      "round_corners", ["radius": .percent(90)])
    #expect(try abs(Rendered(disc).values.reduce(0) { $0 + $1.w } - .pi * 400) < 2)
  }
}
