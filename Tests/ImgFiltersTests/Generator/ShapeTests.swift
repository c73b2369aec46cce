import ImgFilters
import ImgSystem
import ReferenceEvaluator
import Testing

@Suite struct ShapeTests {
  private static let canvas = ImageGraph.plain(0, width: 120, height: 100)

  private func area(_ image: ImageGraph) throws -> Double {
    try Rendered(image).values.reduce(0) { $0 + Double($1.w) }
  }

  @Test(
    arguments: [
      ("ellipse", ["width": 80, "height": 50], 1000 * .pi), ("ellipse", ["width": 3], 2.25 * .pi),
      ("ellipse", ["width": 90.5, "height": 0.4], 9.05 * .pi), ("ellipse", [:], 3000 * .pi),
      ("polygon", ["points": [[10.3, 5], [70.3, 5], [33, 45.5]]], 1215),
      // A bow tie, and a triangle that the picture cuts to a quarter.
      ("polygon", ["points": [[0, 0], [60, 41], [60, 0], [0, 41]]], 1230),
      ("polygon", ["points": [[-40, 0], [40, 0], [-40, 80]]], 800),
      ("line", ["points": [[10, 10], [90, 70]], "width": 7], 700),
      ("line", ["points": [[10, 20.4], [110, 20.4]], "width": 0.3], 30),
      ("line", ["points": [[20, 20], [80, 20]], "width": 10, "round_ends": true], 600 + 25 * .pi),
      // At a right angle the legs share a square, and a quarter circle is added outside.
      ("line", ["points": [[20, 20], [80, 20], [80, 60]], "width": 10], 975 + 6.25 * .pi),
      ("line", ["points": [[80, 60], [80, 20], [20, 20]], "width": 10], 975 + 6.25 * .pi),
      (
        "line", ["points": [[20, 20], [80, 20], [80, 60], [20, 60]], "width": 10, "closed": true],
        1900 + 25 * .pi
      ),
    ] as [(String, [String: Argument], Double)])
  func shapesCoverTheirTrueArea(name: String, arguments: [String: Argument], expected: Double) throws {
    #expect(try abs(area(Self.canvas.through(name, arguments)) / expected - 1) < 0.003)
  }

  @Test func anEdgeCoversItsShareOfEachPixel() throws {
    let wedge = try Self.canvas.through("polygon", ["points": [[0, 0], [4, 1], [0, 1]]])
    #expect(try wedge.levelRows(channel: 3)[0].prefix(5) == [223, 159, 96, 32, 0])
  }

  @Test func aTranslucentLineIsEvenWhereItCrossesItself() throws {
    let arguments: [String: Argument] = [
      "points": [[10, 10], [90, 90], [90, 10], [10, 90]], "width": 9, "color": [1, 0, 0, 0.4],
    ]
    #expect(try Self.canvas.through("line", arguments).levelRows(channel: 3).joined().max() == 102)
  }

  @Test func aFlatListOfPointsGetsAHint() {
    let error = #expect(throws: FilterError.self) {
      try Self.canvas.through("line", ["points": [0, 0, 9, 9]])
    }
    #expect(error?.hint?.contains("[[x, y]") == true)
  }

  @Test(arguments: [1, 4.5, 15]) func aStrokeIsAsWideAtCornersAsAlongSides(width: Double) throws {
    let stroked = try ImageGraph.plain(0xFF0000, width: 20, height: 20).through(
      "stroke", ["width": .number(width, .none)])
    let (result, half) = (try Rendered(stroked), 10 + width.rounded(.up))
    #expect(stroked.dimensions == [Int(2 * half), Int(2 * half)])
    for (index, pixel) in result.values.enumerated() {
      let offset = SIMD2(Double(index % Int(2 * half)), Double(index / Int(2 * half))) + 0.5 - half
      let outside = pointwiseMax(pointwiseMax(offset, -offset) - 10, .zero)
      let expected = (width + 0.5 - (outside * outside).sum().squareRoot()).clamped(to: 0...1)
      #expect(abs(Double(pixel.w) - expected) < 0.01)
    }
  }

  @Test func aStrokeFollowsAnAntialiasedEdge() throws {
    let result = try Rendered(Self.canvas.through("ellipse", ["width": 40]).through("stroke", ["width": 12]))
    let errors = result.values.enumerated().map { index, pixel -> Double in
      let offset = SIMD2(Double(index % 64), Double(index / 64)) - 31.5
      return abs(Double(pixel.w) - (32.5 - (offset * offset).sum().squareRoot()).clamped(to: 0...1))
    }
    #expect(try #require(errors.max()) < 0.15)
  }

  @Test func aStackLinesPicturesUp() throws {
    let images: Argument = [.image(.plain(0xFF0000, width: 2, height: 3)), .image(.plain(0x808080))]
    let row = try Self.canvas.through("stack", ["images": images, "gap": 1, "align": "bottom"])
    #expect(try row.levelRows() == [[255, 255, 0, 0], [255, 255, 0, 0], [255, 255, 0, 128]])
    #expect(try row.levelRows(channel: 3)[2] == [255, 255, 0, 255])
    let column = try Self.canvas.through(
      "stack", ["images": images, "direction": "vertical", "align": "right"])
    #expect(try column.levelRows(channel: 1) == [[0, 0], [0, 0], [0, 0], [0, 128]])
    #expect(
      Self.canvas.refusal(by: "stack", ["images": images, "align": "left"])
        == "'align' is left, but the stack is horizontal")
  }

  @Test func aGridCentresPicturesInEqualCells() throws {
    let images = Argument.list([3, 1, 3].map { .image(.plain(0xFFFFFF, width: $0)) })
    let grid = try Self.canvas.through("grid", ["images": images, "gap": 1])
    #expect(
      try grid.levelRows().map { $0.map { $0 / 255 } } == [
        [1, 1, 1, 0, 0, 1, 0], [0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 0, 0],
      ])
    let full = try Self.canvas.through(
      "grid", ["images": .list(Array(repeating: .image(Self.canvas), count: 4))])
    #expect(full.dimensions == [240, 200] && !full.layout.hasAlpha)
  }
}
