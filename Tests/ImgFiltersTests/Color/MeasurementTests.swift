import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct MeasurementTests {
  /// Red and green above blue and black.
  private let quarters = ImageGraph(levels: [[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [0, 0, 0]]])

  @Test(
    arguments: [
      ("area_average", [:], [[0.25, 0.25, 0.25, 1]]),
      ("area_average", ["area": [0, 0, 9, 1]], [[0.5, 0.5, 0, 1]]),
      ("CIAreaAverage", ["inputExtent": [0, 0, 4, 1]], [[0, 0, 0.25, 0.5]]),
      ("CIAreaAverage", ["inputExtent": [9, 9, 1e8, 1e8]], [[0, 0, 0, 0]]),
      ("area_min_max", [:], [[0, 0, 0, 1], [1, 1, 1, 1]]),
      ("area_min", ["area": [0, 0, 1, 1]], [[1, 0, 0, 1]]),
      ("CIAreaMinimum", ["inputExtent": [-1, 1, 2, 1]], [[0, 0, 0, 0]]),
      ("area_max", ["area": [0, 0, 1, 2]], [[1, 0, 1, 1]]), ("area_min_max_red", [:], [[0, 1, 0, 1]]),
      ("CIAreaAverageMaximumRed", [:], [[0.25, 1, 0, 1]]),
      ("CIAreaBoundsRed", ["inputExtent": [0, 0, 2, 4]], [[0, 0.25, 0.5, 0.25]]),
      ("row_average", [:], [[0.5, 0.5, 0, 1], [0, 0, 0.5, 1]]),
      ("CIRowAverage", ["inputExtent": [0, 0, 2, 2]], [[0, 0, 0.5, 1], [0.5, 0.5, 0, 1]]),
      ("column_average", [:], [[0.5, 0, 0.5, 1], [0, 0.5, 0, 1]]),
      (
        "CIAreaHistogram", ["inputExtent": [0, 0, 2, 4], "inputCount": 2],
        [[0.875, 0.875, 0.875, 0.5], [0.125, 0.125, 0.125, 0.5]]
      ),
    ] as [(String, [String: Argument], [[Double]])])
  func measuresItsArea(name: String, arguments: [String: Argument], expected: [[Double]]) throws {
    #expect(try quarters.through(name, arguments).numbers(as: .premultiplied) == expected)
  }

  @Test(arguments: ["row_average", "column_average"]) func lineAveragesWeighEveryPixelAlike(name: String)
    throws
  {
    let picture = ImageGraph.testPicture(width: 301, height: 37, layout: .rgba)
    let lines = try Rendered(picture.through(name).through("area_average"))
    #expect(try lines.distance(to: Rendered(picture.through("area_average"))) < 1e-5)
  }

  @Test func boundsAreMeasuredFromTheTopNatively() throws {
    let picture = ImageGraph(levels: [[[0], [9], [9], [0]], [[0], [0], [0], [0]]])
    #expect(try picture.through("area_bounds").numbers(as: .encoded) == [[0.25, 0, 0.5, 0.5]])
  }

  @Test func alphaExtremesGiveWholePixels() throws {
    let picture = ImageGraph.row([10, 20, 30, 100], [40, 50, 60, 200], [70, 80, 90, 200], [1, 2, 3, 50])
    #expect(try picture.through("area_max_alpha").colorLevels == [[40, 50, 60, 200]])
    #expect(try picture.through("area_min_alpha").colorLevels == [[1, 2, 3, 50]])
  }

  @Test func eachLevelHasItsOwnBin() throws {
    let bins = try ImageGraph(levels: [(0...255).map { [$0] }]).through("histogram", ["scale": 256])
    #expect(try bins.numbers(as: .encoded) == Array(repeating: [1, 1, 1, 1], count: 256))
  }

  @Test func pixelsCountByTheirAlphaAndStopsAreEven() throws {
    let weighted = try ImageGraph.row([0, 255], [255, 51]).through("histogram", ["bins": 2])
    #expect(try weighted.numbers(as: .encoded).map { $0[0] } == [0.5, 0.1])
    // These are 0.4, 2.2 and 2.6 stops below white.
    let stops = try ImageGraph.row([225], [128], [113], [0])
      .through("log_histogram", ["bins": 4, "min_stop": -4, "max_stop": 0])
    #expect(try stops.numbers(as: .encoded).map { $0[0] } == [0.25, 0.5, 0, 0.25])
  }

  @Test func theTallestBarFillsThePlot() throws {
    let plot = try ImageGraph.row([100, 0, 0], [50, 0, 0]).through("plot_histogram", ["height": 2])
    #expect(try plot.colorLevels.map { $0[0] > 128 } == [true, false, true, true])
  }

  @Test func thePaletteHasTheCommonestColourFirst() throws {
    let picture = ImageGraph.row([0, 0, 200], [250, 10, 0], [240, 0, 0], [230, 20, 0])
    #expect(try picture.through("palette", ["count": 2]).colorLevels == [[240, 10, 0], [0, 0, 200]])
    let seeded = try picture.through(
      "CIKMeans", ["inputMeans": .image(.row([0, 0, 255], [255, 0, 0])), "inputPerceptual": true])
    #expect(try seeded.colorLevels == [[0, 0, 200, 64], [240, 10, 0, 191]])
  }

  @Test(arguments: ["area_min_max", "area_max_alpha", "auto_levels", "palette_centroids", "row_average"])
  func severalBlocksGiveTheSamePixelsForAnyTiling(name: String) throws {
    let picture = ImageGraph.testPicture(width: 12, height: 140, layout: .rgba)
    #expect(try picture.through(name).disagreementsWithReference().isEmpty)
  }

  @Test func anAreaOffThePictureIsRefused() {
    #expect(
      colorRefusal("area_average", ["area": [500, 0, 5, 5]]) == "'area' covers no pixel of the picture")
  }
}
