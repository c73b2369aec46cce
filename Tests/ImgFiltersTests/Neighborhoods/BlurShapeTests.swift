import ImgFilters
import ReferenceEvaluator
import Testing

struct BlurShapeTests: NeighborhoodSuite {
  @Test(arguments: [3.0, 11.5, 50]) func aDiscIsEvenAndKeepsTheLight(radius: Double) throws {
    let points = try light("disc_blur", spark(reach: 60), ["radius": .number(radius, .none)]).redsAroundMiddle
    let margin = radius > 24 ? 6.0 : 0.5
    let inside = points.filter { ($0.x * $0.x + $0.y * $0.y).squareRoot() < radius - margin }
    let outside = points.filter { ($0.x * $0.x + $0.y * $0.y).squareRoot() > radius + margin }
    #expect(inside.allSatisfy { abs($0.red * .pi * radius * radius - 1) < 0.02 })
    #expect(outside.allSatisfy { $0.red < 1e-9 })
    #expect(abs(points.reduce(0) { $0 + $1.red } - 1) < 1e-3)
  }

  @Test func theRimOfBokehIsBrighter() throws {
    let result = try light(
      "bokeh", spark(reach: 12), ["radius": 10, "ring": 1, "ring_size": 0.2, "softness": 0])
    #expect(abs(result[21, 12].x / result[12, 12].x - 5) < 1e-3)
  }

  @Test func aBoxHasTheWidthOfItsSpelling() throws {
    #expect(try light("box_blur", spark(reach: 8), ["radius": 3]).values.count { $0.x > 0 } == 49)
    #expect(try light("CIBoxBlur", spark(reach: 8), ["inputRadius": 6]).values.count { $0.x > 0 } == 25)
  }

  @Test func motionRunsClockwiseWithTheRadiusAsSigma() throws {
    let points = try light("motion_blur", spark(reach: 50), ["radius": 12, "angle": 30]).redsAroundMiddle
    func variance(_ x: Double, _ y: Double) -> Double {
      points.reduce(0) { sum, point in
        let distance = point.x * x + point.y * y
        return sum + distance * distance * point.red
      }
    }
    #expect(abs(variance(0.866, 0.5).squareRoot() - 12) < 0.1)
    #expect(variance(-0.5, 0.866) < 0.5)
  }

  @Test(arguments: [10.0, -10]) func zoomStreaksAlongTheRay(amount: Double) throws {
    let dot = square(reach: 40) { (($0 - Point(20, 0)).length .< 1.5).indicator }
    let result = try light("zoom_blur", dot, ["amount": .number(amount, .none)])
    #expect((result[63, 40].x > 0.1) == (amount > 0))
    #expect((result[57, 40].x > 0.1) == (amount < 0))
    #expect(result[60, 46].x == 0)
  }

  @Test func aVariableBlurRunsFromNoneToTheGaussian() throws {
    let picture = ImageGraph.testPicture()
    let mask = ImageGraph(extent: picture.extent, linear: Pixel(RGB(gray: (Point.current.x .> 20).indicator)))
    let result = try light("variable_blur", picture, ["mask": .image(mask), "radius": 5])
    #expect(try result[5, 9] == Rendered(picture, as: .linear)[5, 9])
    #expect(try abs(result[30, 9].x - light("blur", picture, ["radius": 5])[30, 9].x) < 1e-5)
  }

  @Test(arguments: [(2.0, 0.0), (7.3, 0), (24, 0), (55, 1.55)])
  func dilationDrawsADisc(radius: Double, error: Double) throws {
    let points = try light("dilate", spark(reach: 60), ["radius": .number(radius, .none)]).redsAroundMiddle
    let wrong = points.filter { point in
      let beyond = (point.x * point.x + point.y * point.y).squareRoot() - radius
      return point.red == 1 ? beyond > error : beyond <= -error
    }
    #expect(wrong.count == 0)
  }

  @Test(arguments: [(1, 1), (3, 9), (21, 5), (61, 29)]) func aRectangleIsExactAtTheEdgesToo(
    width: Int, height: Int
  ) throws {
    let picture = try Rendered(.testPicture(width: 23, height: 17, layout: .gray), as: .linear)
    let result = try light(
      "erode_box", .testPicture(width: 23, height: 17, layout: .gray),
      ["width": .number(Double(width), .none), "height": .number(Double(height), .none)])
    for (x, y) in [(0, 0), (1, 15), (11, 8), (22, 3), (20, 16)] {
      let columns = max(x - width / 2, 0)...min(x + width / 2, 22)
      let rows = max(y - height / 2, 0)...min(y + height / 2, 16)
      #expect(result[x, y].x == rows.flatMap { y in columns.map { picture[$0, y].x } }.min())
    }
  }

  @Test func theMedianIsTheMiddleOfNine() throws {
    let picture = try Rendered(.testPicture(), as: .linear)
    let result = try light("median", .testPicture())
    for x in 1..<39 {
      #expect(result[x, 12].y == (0..<9).map { picture[x + $0 % 3 - 1, 11 + $0 / 3].y }.sorted()[4])
    }
  }

  @Test(arguments: [3, 12] as [Argument]) func denoisingKeepsAStepAndLosesTheNoise(radius: Argument) throws {
    let step = square(reach: 15) {
      select($0.x .< 0, Scalar(0.2), 0.8) + (Scalar.random(at: $0, seed: 1) - 0.5) * 0.04
    }
    let points = try light("denoise", step, ["radius": radius]).redsAroundMiddle
    let error = points.reduce(0) { $0 + abs($1.red - ($1.x < 0 ? 0.2 : 0.8)) } / Double(points.count)
    #expect(error < 0.01 / 3)
  }

  @Test(arguments: [
    "box_blur", "disc_blur", "bokeh", "motion_blur", "dilate", "erode", "denoise", "tilt_shift",
  ])
  func opaqueGreyStaysSo(name: String) throws {
    for radius in [3, 70] as [Argument] {
      #expect(try apply(name, .testPicture(layout: .gray), ["radius": radius]).layout == .gray)
    }
  }
}
