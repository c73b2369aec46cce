import ImgFilters
import ReferenceEvaluator
import Testing

/// No single pixel of these filters can be derived, but their statistics can.
@Suite struct RandomValueTests {
  private let window = PixelRect(x: 20, y: -80, width: 60, height: 60)
  private let gray = ImageGraph.flat([0.5, 0.5, 0.5], width: 101, height: 101)

  private static let noises: [(String, [String: Argument], PixelForm, Float)] = [
    ("white_noise", [:], .encoded, 1), ("CIRandomGenerator", [:], .linear, 1),
    ("CIDither", ["inputIntensity": 0.4], .linear, 0.4),
  ]

  @Test(arguments: noises.indices) func noiseIsEvenAroundAHalf(index: Int) throws {
    let (name, arguments, form, range) = Self.noises[index]
    let reds = try Rendered(gray.through(name, arguments), in: window, as: form).values.map(\.x).sorted()
    for quarter in 0...4 {
      let quartile: Float = reds[quarter * (reds.count - 1) / 4]
      let expected: Float = 0.5 + range * Float(quarter - 2) / 4
      #expect(abs(quartile - expected) < 0.03 * range)
    }
  }

  @Test(arguments: [("crystallize", "radius", 0), ("CICrystallize", "inputRadius", 15)])
  func eachSquareHasACrystalOfANearbyColour(name: String, radius: String, margin: Int) throws {
    let result = try ImageGraph.chart.through(name, [radius: 10])
    #expect(result.extent == ImageGraph.chart.extent.outset(by: margin))
    let seeds = try Rendered(result, in: window, as: .linear).values
    let positions = try Rendered(.chart, in: window, as: .linear).values
    let farthest: Float = zip(seeds, positions).map { ($0 - $1) * ($0 - $1) }.reduce(0) { max($0, $1.sum()) }
    // No seed is farther away than a square's diagonal.
    #expect(farthest < 200)
    // The window is 36 squares, and touches 49.
    let areas = Dictionary(grouping: seeds) { $0 }.values.map(\.count)
    #expect((30...49).contains(areas.count { $0 > 25 }))
  }

  @Test(arguments: [("pointillize", "radius", 0), ("CIPointillize", "inputRadius", 5)])
  func dotsVaryByFifteenPercentAroundTheirColour(name: String, radius: String, margin: Int) throws {
    let result = try gray.through(name, [radius: 5])
    #expect(result.extent == gray.extent.outset(by: margin))
    let reds = try Rendered(result, in: window, as: .linear).values.map(\.x).sorted()
    #expect(abs(reds[0] - 0.425) < 0.005)
    #expect(abs(reds[reds.count - 1] - 0.575) < 0.005)
  }
}
