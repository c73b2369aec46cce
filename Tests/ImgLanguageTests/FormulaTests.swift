import ImgFilters
import ImgLanguage
import ReferenceEvaluator
import Testing

/// The 8-bit levels of each pixel that a recipe makes of one row.
func levels(_ text: String, of row: [[UInt8]], files: MemoryFiles = MemoryFiles()) throws -> [[Int]] {
  let image = try evaluate(text, on: ImageGraph(levels: [row]), files: files).image
  let rendered = try Rendered(reference: image)
  return (0..<image.extent.width).map { rendered.levels($0, 0) }
}

@Suite struct FormulaTests {
  @Test(arguments: [
    ("map(1 - it.rgb)", [55, 155, 205, 128]),
    ("map(it.g)", [100, 100, 100, 128]),
    ("map([it.b, it.g, it.r, 1])", [50, 100, 200, 255]),
    ("map(it.luma)", [118, 118, 118, 128]),
    ("map(#f80)", [255, 136, 0, 255]),
    ("map(20%)", [51, 51, 51, 128]),
    ("map(it.rgb * #f00)", [200, 0, 0, 128]),
    ("map(rgb(it.b * 255, 0, 0))", [50, 0, 0, 255]),
    ("map(0.5, space: linear)", [188, 188, 188, 128]),
    ("map(it.rgba, space: linear)", [200, 100, 50, 128]),
    ("let other = invert; map([other.r, it.g, input.b])", [55, 100, 50, 128]),
    ("map([sqrt(-it.r), 0 / 0, it.b])", [0, 0, 50, 128]),
    ("map(if it.r > 0.5 and not it.b > 0.5 then blue else it.rgb)", [0, 0, 255, 255]),
    ("map(if it.r < 0.5 or it.g == 2 then transparent else it.rgb)", [200, 100, 50, 128]),
    ("map(if it.r > 0.9 then 0 else if it.r > 0.5 then [1, 0, 1] else 1)", [255, 0, 255, 128]),
    ("def level = it.b; def twice(v) = 2 * v; map(twice(level))", [100, 100, 100, 128]),
    ("let x = 0.2; map(x)", [51, 51, 51, 128]),
  ])
  func maps(text: String, expected: [Int]) throws {
    #expect(try levels(text, of: [[200, 100, 50, 128]]) == [expected])
  }

  private let ramp: [[UInt8]] = [10, 20, 30, 40].map { [$0, $0, $0, 255] }

  @Test(arguments: [
    ("map(x * 2 / 255)", [1, 3, 5, 7]),
    ("map(y * 2 / 255)", [1, 1, 1, 1]),
    ("CICrop(inputRectangle: [2, 0, 2, 1]) | map(x * 2 / 255)", [1, 3]),
    ("warp([x, y])", [10, 20, 30, 40]),
    ("warp([width - x, y])", [40, 30, 20, 10]),
    ("warp([x + 2, y])", [30, 40, 40, 40]),
    ("warp([x + 2, y], edges: tile)", [30, 40, 10, 20]),
    ("warp([62.5%, 50%])", [30, 30, 30, 30]),
    ("let tall = pad(3, white) | crop(3, 3, 2, 4); map(tall.r)", [10, 20, 0, 0]),
  ])
  func knowsPositions(text: String, expected: [Int]) throws {
    #expect(try levels(text, of: ramp).map { $0[0] } == expected)
  }

  @Test func aPreviewSeesFullSizePositions() throws {
    let evaluation = try evaluate(
      "map(x / 255)", on: noise(width: 8, height: 2), files: MemoryFiles(previewScale: 0.5))
    var miniatures = try #require(evaluation.miniatures)
    let small = try Rendered(reference: miniatures.miniature(of: evaluation.image))
    #expect(
      miniatures.isComputedSmall(evaluation.image) && (0..<4).map { small.levels($0, 0)[0] } == [1, 3, 5, 7])
  }

  @Test(arguments: [
    "abs(-v)", "floor(v * 3) / 3", "ceil(v * 3) / 4", "-round(-2.5 * ceil(v)) / 4", "mod(-v, 0.3)",
    "pow(v, 2.2)",
    "sqrt(v)", "exp(-v)", "-log(v)", "sin(v * 90deg)", "cos(v)", "tan(v / 2)", "atan2(v, 2)",
    "length([v, 0.1])",
    "smoothstep(0.2, 1, v)", "clamp(v, 0.1, 0.4)", "mix(0.2, 0.4, v)", "min(v, 0.5, 0.6)", "max([v, 0.1])",
  ])
  func worksOutPixelsAsItDoesConstants(formula: String) throws {
    let pixel: [[UInt8]] = [[200, 0, 0, 255]]
    let constant = try levels("let v = 200 / 255; map(\(formula))", of: pixel)
    #expect(try levels("map({ let v = it.r; \(formula) })", of: pixel) == constant)
    #expect((1...254).contains(constant[0][0]))
  }
}
