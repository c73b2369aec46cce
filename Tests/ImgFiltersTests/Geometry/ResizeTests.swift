import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct ResizeTests {
  private let picture = ImageGraph.testPicture(width: 40, height: 30)

  static let sizes: [([String: Argument], [Int])] = [
    (["width": 10], [10, 8]), (["height": .percent(50)], [20, 15]), (["width": 0.2], [1, 1]),
    (["width": 20, "height": 20], [20, 15]), (["width": 20, "height": 20, "fit": "cover"], [20, 20]),
    (["width": 7, "height": 50, "fit": "fill"], [7, 50]), (["width": 80], [80, 60]),
    (["width": 80, "enlarge": false], [40, 30]), (["height": 3, "fit": "fill"], [4, 3]),
    (["width": 20, "height": 50, "fit": "cover", "enlarge": false], [20, 30]),
    (["width": 20, "height": 50, "fit": "fill", "enlarge": false], [20, 30]),
  ]

  @Test(arguments: sizes) func sizesFollowTheRules(arguments: [String: Argument], size: [Int]) throws {
    let result = try picture.through("resize", arguments)
    #expect(result.extent == PixelRect(width: size[0], height: size[1]))
    #expect(!result.layout.hasAlpha)
  }

  @Test func needsAPositiveSide() {
    #expect(picture.refusal(by: "resize").contains("needs a width"))
    #expect(picture.refusal(by: "resize", ["width": 0]).contains("more than 0"))
  }

  @Test(
    arguments: [("left", 0), ("center", 2), ("bottom_right", 5), ([22, 0], 4), ([-9, 0], 0)]
      as [(Argument, Int)])
  func coverIsAResizeAndACrop(anchor: Argument, left: Int) throws {
    let covered = try picture.through("resize", ["width": 15, "height": 15, "fit": "cover", "at": anchor])
    let expected = try picture.through("resize", ["height": 15])
      .through("crop", ["x": .number(Double(left), .none), "width": 15])
    #expect(try Rendered(covered).distance(to: Rendered(expected)) < 1e-4)
  }

  @Test func averagesLight() throws {
    let small = try ImageGraph(levels: [[[0], [255]], [[255], [0]]]).through("resize", ["width": 1])
    #expect(try small.levelRows() == [[188]])
  }

  @Test(arguments: [16, 8, 1.0]) func theDecoderIsToldTheSizeUnlessItIsExact(width: Double) throws {
    @Sendable func flat(side: Int, level: UInt8) -> MemorySource {
      let raster = Raster(width: side, height: side, layout: .gray, sampleType: .uint8)
      return MemorySource(raster: raster, bytes: Array(repeating: level, count: side * side))
    }
    let file = ImageGraph(rows: flat(side: 64, level: 200)) {
      (flat(side: 32, level: UInt8($0.size.x)), PicturePart(width: 32, height: 32, pixelSize: [2, 2]))
    }
    let side = Argument.number(width, .none)
    #expect(try file.through("resize", ["width": side]).levelRows()[0][0] == Int(width))
    #expect(try file.through("resize", ["width": side, "exact": true]).levelRows()[0][0] == 200)
  }

  @Test func coreImageScalesTheWidthByTheAspectRatio() throws {
    let result = try picture.through("CILanczosScaleTransform", ["inputScale": 0.5, "inputAspectRatio": 3])
    #expect(result.extent == PixelRect(width: 60, height: 15))
  }

  @Test func maximumScalingKeepsBrightPoints() throws {
    let points = ImageGraph(levels: [[[1], [9], [2], [3]], [[4], [5], [200], [6]]])
    #expect(try points.through("scale_maximum").levelRows() == [[9, 200]])
  }

  @Test(arguments: ["guided", "upsample"]) func guidedEnlargingRestoresAnEdge(name: String) throws {
    let edge = ImageGraph(
      extent: PixelRect(width: 32, height: 8), encoded: Pixel(RGB(gray: (Point.current.x .> 16).indicator)))
    let small = try edge.through("resize", ["width": 8, "kernel": "box"])
    let result =
      name == "guided"
      ? try small.through(name, ["guide": .image(edge), "radius": 2, "epsilon": 0.0001])
      : try edge.through(name, ["image": .image(small)])
    let row = try result.levelRows()[4]
    #expect(row.count == 32 && row[15] < 30 && row[16] > 225)
  }
}
