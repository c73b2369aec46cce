import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct ToneControlTests {
  private let orange = ImageGraph.row([200, 100, 50])

  @Test(
    arguments: [
      ("brightness", ["amount": 1.2], [240, 120, 60]), ("contrast", ["amount": 0.5], [164, 114, 89]),
      ("saturation", ["amount": 0.5], [159, 109, 84]), ("invert", [:], [55, 155, 205]),
      ("grayscale", [:], [118, 118, 118]), ("gamma", ["amount": 2], [226, 160, 113]),
      ("exposure", ["ev": -1], [146, 71, 34]), ("posterize", ["levels": 4], [170, 85, 85]),
      ("threshold", ["level": 0.45], [255, 255, 255]), ("threshold", ["level": 0.47], [0, 0, 0]),
      ("threshold", ["per_channel": true], [255, 0, 0]),
      ("levels", ["black": 0.2, "white": 0.8], [248, 82, 0]),
      ("levels", ["output_white": 0.5, "channel": .choice("green")], [200, 50, 50]),
      ("curves", ["red": [1, 0]], [55, 100, 50]),
      ("duotone", ["dark": [0, 0, 1], "light": [1, 0, 0]], [118, 0, 137]),
      ("color_matrix", ["red": [0, 0, 1], "blue": [1]], [50, 100, 200]),
      ("max_component", [:], [200, 200, 200]),
      ("min_component", [:], [50, 50, 50]), ("mask_to_alpha", [:], [255, 255, 255, 118]),
      ("cross_polynomial", ["blue": [0, 0, 0, 0, 0, 0, 1]], [200, 100, 77]),
      ("color_polynomial", ["red": [0, 0, 1]], [156, 100, 50]),
      ("gradient_map", ["gradient": [[0, 0, 0], [0, 1, 0], [1, 1, 1]]], [0, 235, 0]),
    ] as [(String, [String: Argument], [Int])])
  func followsItsFormula(name: String, arguments: [String: Argument], expected: [Int]) throws {
    #expect(try orange.through(name, arguments).colorLevels == [expected])
  }

  @Test func valuesAreNotClampedBetweenSteps() throws {
    let back = try orange.through("contrast", ["amount": 4]).through("gamma", ["amount": 2])
      .through("gamma", ["amount": 0.5]).through("contrast", ["amount": 0.25])
    #expect(try back.colorLevels == [[200, 100, 50]])
  }

  @Test(arguments: [
    "hue", "saturation", "vibrance", "levels", "auto_levels", "auto_threshold", "enhance_document",
  ])
  func keepsAGrayPictureInOnePlane(name: String) throws {
    #expect(try ImageGraph.testPicture(layout: .gray).through(name).layout == .gray)
  }

  @Test func hueTurnsRedTowardsGreenInBothSpellings() throws {
    let native = try orange.through("hue", ["angle": 90]).colorLevels
    #expect(try orange.through("CIHueAdjust", ["inputAngle": .number(.pi / 2, .none)]).colorLevels == native)
    #expect(native[0][1] > native[0][0] && native[0][1] > native[0][2])
  }

  @Test func vibranceFavoursMutedColoursOverVividOnesAndSkin() throws {
    let result = try ImageGraph.row([120, 140, 180], [0, 0, 255], [180, 150, 120]).through("vibrance")
      .colorLevels
    #expect(result[1] == [0, 0, 255])
    #expect(result[0][2] - result[0][0] > result[2][0] - result[2][2] + 10)
    #expect(result[2][0] - result[2][2] > 60)
  }

  @Test func whiteBalanceWarmsAndTints() throws {
    let gray = ImageGraph.row([128, 128, 128])
    let warm = try gray.through("white_balance", ["temperature": 9000]).colorLevels[0]
    let magenta = try gray.through("white_balance", ["tint": 50]).colorLevels[0]
    #expect(warm[0] > 133 && warm[2] < 118)
    #expect(magenta[0] > magenta[1] + 10 && magenta[2] > magenta[1] + 10)
  }

  @Test func curvesPassThroughTheirPointsWithoutOvershooting() throws {
    let ramp = ImageGraph(levels: [(0...255).map { [$0] }])
    let points: Argument = [[0.2, 0.2], [0.4, 0.2], [0.6, 0.8], [1, 0.8]]
    let levels = try ramp.through("curves", ["points": points]).colorLevels.map { $0[0] }
    #expect([0, 51, 102, 153, 255].map { levels[$0] } == [51, 51, 51, 204, 204])
    #expect(levels == levels.sorted())
  }

  @Test func theToneCurveIsANaturalSpline() throws {
    // Three distinct points, for which the spline is 1.5 x - 2 x^3 up to the middle.
    let points: [String: Argument] = [
      "inputPoint1": [0, 0], "inputPoint2": [1, 0], "inputPoint3": [0.5, 0.5], "inputPoint4": [1, 0],
    ]
    #expect(try ImageGraph.row([51]).through("CIToneCurve", points).numbers(as: .encoded)[0][0] == 0.284)
  }

  @Test func autoLevelsStretchesWhatCanBeSeen() throws {
    let dull = ImageGraph.row([50, 60, 70, 255], [150, 200, 250, 255], [255, 0, 0, 0])
    #expect(try dull.through("auto_levels").colorLevels.prefix(2) == [[0, 13, 26], [128, 191, 255]])
    let apart = try dull.through("auto_levels", ["per_channel": true])
    #expect(try apart.colorLevels.prefix(2) == [[0, 0, 0], [255, 255, 255]])
    #expect(
      try ImageGraph.row([90], [90]).through("auto_levels").colorLevels == [[90, 90, 90], [90, 90, 90]])
  }

  @Test func autoThresholdSplitsTwoGroupsOfDarkTones() throws {
    let result = try ImageGraph.row([10], [14], [20], [70], [80]).through("auto_threshold")
    #expect(try result.colorLevels.map { $0[0] } == [0, 0, 0, 255, 255])
  }

  @Test func badArgumentsAreNamed() {
    #expect(
      colorRefusal("levels", ["black": 0.6, "white": 0.5]) == "'white' must be above 'black', which is 0.6")
    #expect(colorRefusal("curves", ["red": [0, 255]]) == "'red' takes values from 0 to 1, not 255")
    #expect(
      colorRefusal("curves", ["points": [[0.5, 0], [0.5, 1]]])
        == "'points' needs rising inputs, but 0.5 follows 0.5")
  }
}
