import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct ToneMapTests {
  private func mapped(_ colors: [SIMD3<Float>], _ arguments: [String: Argument] = [:]) throws -> [[Double]] {
    try ImageGraph(width: colors.count, height: 1, values: colors.map { SIMD4($0, 1) }, form: .linear)
      .through("tone_map", arguments).numbers(as: .linear).map { Array($0[..<3]) }
  }

  @Test func middleTonesAndShadowsStay() throws {
    #expect(
      try mapped([[0, 0, 0], [0.18, 0.18, 0.18], [0.5, 0.25, -0.125]]) == [
        [0, 0, 0], [0.18, 0.18, 0.18], [0.5, 0.25, -0.125],
      ])
  }

  /// With a knee of 0, it is `x (1 + x / peak^2) / (1 + x)`.
  @Test func greysFollowReinhardsCurveUpToThePeak() throws {
    let greys: [SIMD3<Float>] = [1, 2, 4, 60_000].map { SIMD3(repeating: $0) }
    #expect(try mapped(greys, ["peak": 4, "knee": 0]).map(\.[0]) == [0.531, 0.75, 1, 1])
  }

  @Test func aBrightColourKeepsItsHueAndGetsPaler() throws {
    let colors = try mapped([1, 2, 4, 8, 16].map { SIMD3<Float>(1, 0.5, 0.1) * $0 })
    for color in colors {
      let hue = (color[1] - color[2]) / (color[0] - color[2])
      #expect(abs(hue - 0.4 / 0.9) < 0.01 && color[0] <= 1)
    }
    #expect(zip(colors, colors.dropFirst()).allSatisfy { $0[0] < $1[0] && $0[2] / $0[0] < $1[2] / $1[0] })
  }
}
