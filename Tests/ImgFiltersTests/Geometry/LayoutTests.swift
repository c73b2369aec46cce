import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct LayoutTests {
  private let numbered = ImageGraph(levels: [[[1], [2], [3]], [[4], [5], [6]]])
  private let picture = ImageGraph.testPicture(width: 40, height: 30)

  @Test func rightAnglesAndMirrorsAreExact() throws {
    #expect(try numbered.through("rotate", ["angle": 90]).levelRows() == [[4, 1], [5, 2], [6, 3]])
    #expect(
      try numbered.through("rotate", ["angle": -450]).levelRows() == [[3, 6], [2, 5], [1, 4]])
    #expect(try numbered.through("flip").levelRows() == [[3, 2, 1], [6, 5, 4]])
    #expect(
      try numbered.through("flip", ["direction": "vertical"]).levelRows() == [[4, 5, 6], [1, 2, 3]])
    let anticlockwise = try numbered.through("CIAffineTransform", ["inputTransform": [0, 1, -1, 0, 2, 5]])
    #expect(anticlockwise.extent == PixelRect(x: 0, y: -8, width: 2, height: 3))
    #expect(try anticlockwise.levelRows() == [[3, 6], [2, 5], [1, 4]])
  }

  @Test func otherAnglesGrowTheCanvasAndKeepTheArea() throws {
    let turned = try picture.through("rotate", ["angle": 30])
    #expect(turned.dimensions == [50, 46])
    #expect(try abs(Rendered(turned).values.reduce(0) { $0 + $1.w } - 1200) < 2)
    // Clockwise, the top left corner becomes the highest point, left of the middle.
    #expect(try turned.levelRows(channel: 3)[2][15] == 255)
    #expect(try !picture.through("straighten").layout.hasAlpha)
  }

  @Test func cropIsFromTheTopLeftAndCutToThePicture() throws {
    #expect(
      try numbered.translated(x: 7, y: 3).through("crop", ["x": 1, "w": 9, "h": 1]).levelRows() == [
        [2, 3]
      ])
    #expect(numbered.refusal(by: "crop", ["x": 3]).contains("outside the picture"))
  }

  @Test func padTakesSidesInTheOrderOfCSS() throws {
    let padded = try numbered.through("pad", ["margin": [1, 2, 0, 0], "color": .color(.black)])
    #expect(try padded.levelRows() == [[0, 0, 0, 0, 0], [1, 2, 3, 0, 0], [4, 5, 6, 0, 0]])
    #expect(padded.layout == .gray)
  }

  @Test(arguments: [ColorValue.clear, .white]) func trimUndoesPad(color: ColorValue) throws {
    let padded = try numbered.through("pad", ["margin": [70, 2, 3, 1100], "color": .color(color)])
    #expect(try padded.through("trim", environment: TrialEnvironment()).levelRows() == numbered.levelRows())
    #expect(
      try ImageGraph.plain(0x808080, width: 5, height: 4).through("trim", environment: TrialEnvironment())
        .dimensions == [5, 4])
  }

  private let corners: [String: Argument] = [
    "top_left": [20, 10], "top_right": [60, 14], "bottom_right": [72, 55], "bottom_left": [6, 50],
  ]

  @Test func rectifyUndoesPerspective() throws {
    let ramps = ImageGraph(
      extent: PixelRect(width: 80, height: 60),
      linear: Pixel(RGB(Point.current.x / 80, Point.current.y / -60, 0)))
    let flat = try ramps.through("perspective", corners).through("rectify", corners)
    let pixels = try Rendered(flat, as: .linear)
    for (x, y) in [(5, 5), (40, 10), (20, 35)] {
      #expect(abs(pixels[x, y].x - (Float(x) + 0.5) / Float(flat.extent.width)) < 0.005)
      #expect(abs(1 - pixels[x, y].y - (Float(y) + 0.5) / Float(flat.extent.height)) < 0.005)
    }
    #expect(ramps.refusal(by: "perspective", ["top_left": [79, 59]]).contains("convex"))
  }

  @Test(arguments: ["vertical", "both"]) func keystoneMakesSidesUpright(lines: String) throws {
    let shape: [String: Argument] = [
      "top_left": [30, 0], "top_right": [50, 0], "bottom_right": [56, 60], "bottom_left": [24, 60],
    ]
    let tower = try ImageGraph.plain(0xFFFFFF, width: 80, height: 60).through("perspective", shape)
    let rows = try tower.through("keystone", shape.merging(["lines": .choice(lines)]) { $1 })
      .levelRows(channel: 3)
    let widths = [10, 50].map { rows[$0].reduce(0, +) }
    #expect(widths[0] > 20 * 255 && abs(widths[0] - widths[1]) < 128)
  }

  @Test func shrinkingTransformsAreAntialiased() throws {
    let fine = try ImageGraph.plain(0, width: 90, height: 90).through("checkerboard", ["size": 1])
    let small = try fine.through("transform", ["matrix": [0.19, 0.03, -0.03, 0.19, 3, 0]])
    #expect(try small.levelRows()[8][5...12].allSatisfy { abs($0 - 188) <= 3 })
  }
}
