import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct GeneratorTests {
  private let canvas = ImageGraph.plain(0, width: 5, height: 1)

  @Test func loadGivesTheFrameThatWasAskedFor() throws {
    // The environment's seed is the frame plus the path's bytes.
    let loaded = try canvas.through("load", ["path": "a", "frame": 2], environment: TrialEnvironment())
    #expect(try Rendered(loaded) == Rendered(.testPicture(seed: 99)))
  }

  @Test func gradientsRunClockwiseFromLeftToRight() throws {
    let colors: Argument = [[0, 0, 0], [0.8, 0.8, 0.8]]
    #expect(
      try canvas.through("gradient", ["colors": colors]).levelRows() == [[20, 61, 102, 143, 184]])
    let down = try canvas.through("gradient", ["colors": colors, "angle": 90, "width": 1, "height": 2])
    #expect(try down.levelRows() == [[51], [153]])
    #expect(down.layout == .gray)
  }

  @Test func stopsCanBePlacedAndAFadeKeepsItsColor() throws {
    let stops: Argument = [[.color(.black), 0.4], [.color(.white), 0.4], .color(.clear)]
    let result = try canvas.through("gradient", ["colors": stops])
    #expect(try result.levelRows() == [[0, 0, 255, 255, 255]])
    #expect(try abs(Rendered(result)[3, 0].w - 0.5) < 1e-5)
  }

  @Test func aRadialGradientEndsAtItsRadius() throws {
    let result = try canvas.through("radial_gradient", ["center": [0.5, 0.5], "radius": 3])
    #expect(try result.levelRows() == [[255, 170, 85, 0, 0]])
  }

  @Test func patternsHaveTheirParity() throws {
    #expect(try canvas.through("checkerboard", ["size": 2]).levelRows() == [[255, 255, 0, 0, 255]])
    for (name, expected) in [
      ("CICheckerboardGenerator", [255, 255, 0, 0, 255]), ("CIStripesGenerator", [0, 0, 255, 255, 0]),
    ] {
      let endless = try canvas.through(name, ["inputWidth": 2, "inputCenter": [0, 0]])
      #expect(try endless.extent.isInfinite && endless.cropped(to: canvas.extent).levelRows() == [expected])
    }
  }

  @Test func theWheelHasRedOnTheRightAndGreenAboveLeft() throws {
    let wheel = try Rendered(canvas.through("color_wheel", ["radius": 20.5]))
    #expect(wheel.levels(20, 20) == [255, 255, 255, 255])
    #expect(wheel.levels(39, 20) == [255, 19, 19, 255])
    #expect(wheel[11, 4].y == 1 && wheel[11, 4].x < 0.15)
  }

  @Test func distancesAreEuclidean() throws {
    let marks: [SIMD2<Float>] = [[3, 4], [20, 2], [11, 17], [12, 17]]
    let mask = ImageGraph(
      levels: (0..<20).map { y in (0..<25).map { [marks.contains([Float($0), Float(y)]) ? 255 : 0] } })
    let field = try Rendered(mask.through("distance_field", ["radius": 9]))
    let errors = field.values.enumerated().map { index, pixel in
      let offsets = marks.map { $0 - SIMD2(Float(index % 25), Float(index / 25)) }
      return abs(pixel.x * 9 - offsets.reduce(9) { min($0, ($1 * $1).sum().squareRoot()) })
    }
    #expect(errors.allSatisfy { $0 < 1e-4 })
    let step = try ImageGraph(levels: [[[255], [255], [0], [0]]]).through(
      "signed_distance_field", ["radius": 2.5])
    #expect(try step.levelRows() == [[51, 102, 153, 204]])
  }

  @Test func anOutlineLiesInsideItsRectangle() throws {
    let arguments: [String: Argument] = ["bounds": [1, 0, 3, 3], "stroke": 1, "height": 3]
    #expect(
      try canvas.through("rectangle", arguments).levelRows(channel: 3) == [
        [0, 255, 255, 255, 0], [0, 255, 0, 255, 0], [0, 255, 255, 255, 0],
      ])
  }

  @Test func noiseIsSmoothAndAroundAMiddleGray() throws {
    let rows = try canvas.through("noise", ["scale": 16, "octaves": 1, "width": 128, "height": 128])
      .levelRows()
    let levels = Array(rows.joined())
    #expect(abs(levels.reduce(0, +) / levels.count - 128) < 10)
    #expect(levels.contains { $0 < 70 } && levels.contains { $0 > 185 })
    #expect(rows.allSatisfy { row in zip(row, row.dropFirst()).allSatisfy { abs($0 - $1) < 24 } })
  }

  @Test func aStarFadesWithTheSquareOfTheDistance() throws {
    let star = try canvas.through("star", ["radius": 1, "center": [0.5, 0.5], "length": 0])
    #expect(try star.levelRows(channel: 3) == [[255, 255, 64, 28, 16]])
  }
}
