import ImgFilters
import ImgLanguage
import ReferenceEvaluator
import Testing

@Suite struct SamplingTests {
  private let ramp: [[UInt8]] = [10, 20, 60, 130].map { [$0, $0, $0, 255] }

  @Test(arguments: [
    ("map(sample(it, [x + 1, y]))", [20, 60, 130, 130]),
    ("map(sample(it, [x - 2, y + 7], edges: tile))", [60, 130, 10, 20]),
    ("map(sample(it, [x - 2, y], edges: mirror))", [20, 10, 10, 20]),
    ("map(sample(it, [x + 2, y], edges: transparent).a)", [255, 255, 0, 0]),
    ("map(sample(it, [x + 1000, y]))", [130, 130, 130, 130]),
    ("map(sample(it, [width - x, y]))", [130, 60, 20, 10]),
    ("map(sample(it, [x * 25%, 50%]))", [10, 20, 60, 130]),
    ("map(sum([for i in range(-1, 2) { sample(it, [x + i, y]).rgb }]) / 3)", [13, 30, 70, 107]),
    ("let end = crop(2, 0, 2, 1); map(sample(end, [x, y]))", [60, 130, 130, 130]),
    ("let tall = pad([0, 0, 5, 0]); map(sample(tall, [x + 1, y]))", [20, 60, 130, 130]),
    ("warp([if sample(it, [x + 1, y]).r > 0.2 then 0.5 else x, y])", [10, 10, 10, 10]),
    // Halfway in linear light.
    ("map(sample(it, [x + 0.5, y]))", [16, 45, 102, 130]),
    ("map(sample(it, [x + 1, y]).light, space: linear)", [20, 60, 130, 130]),
    ("map(sample(it, [x + 1, y]).lightness * 2, space: linear)", [110, 182, 255, 255]),
  ])
  func samples(text: String, expected: [Int]) throws {
    #expect(try levels(text, of: ramp).map { $0[0] } == expected)
  }

  @Test(arguments: ["clamp", "transparent", "tile", "mirror"])
  func aWholeOffsetGivesWhatAWarpGives(edges: String) throws {
    let row: [[UInt8]] = [[200, 10, 50, 255], [9, 99, 199, 128], [255, 255, 0, 0], [1, 2, 3, 30]]
    #expect(
      try levels("map(sample(it, [x - 1, y], edges: \(edges)))", of: row)
        == levels("warp([x - 1, y], edges: \(edges))", of: row))
  }

  @Test func aBoxIsOneKernelOfTaps() throws {
    let box =
      "map(sum([for j in range(-2, 3) { sum([for i in range(-2, 3) { sample(it, [i + x, y - j]).rgb }]) }]) / 25)"
    let added = Node.sorted([try evaluate(box).image.node]).dropFirst(Node.sorted([picture.node]).count)
    #expect(added.map(\.operation.name) == ["extend", "kernel"])
  }

  @Test func aPreviewComputesItAtFullSize() throws {
    let files = MemoryFiles(previewScale: 0.25)
    let (sampled, plain) = (
      try evaluate("map(sample(it, [x + 1, y]))", files: files), try evaluate("map(it.r)", files: files)
    )
    #expect(sampled.miniatures?.isComputedSmall(sampled.image) == false)
    #expect(plain.miniatures?.isComputedSmall(plain.image) == true)
  }

  @Test(arguments: [
    ("map([it.hue / 360, it.saturation, it.lightness])", [14, 153, 125]),
    ("map(hsl(it.hue, it.saturation, it.lightness))", [200, 100, 50]),
    ("map(hsl(it.hue + 120, it.saturation, it.lightness))", [50, 200, 100]),
    ("map(it.light)", [55, 55, 55]), ("map(it.light, space: linear)", [128, 128, 128]),
    ("map(oklch(0.7 + 0 * it.r, 0.1, x * 400))", [0x40, 0xB1, 0xB7]),
    ("map([fract(it.r * 2), step(0.5, it.r), sign(it.b - it.g) + 1])", [145, 255, 0]),
    ("map([asin(it.r), acos(it.r), atan(it.g)])", [230, 171, 95]), ("map(-log2(it.g) / 2)", [172, 172, 172]),
    ("map(solid(#c86432).rgb - it.rgb + 0.2158, space: linear)", [128, 128, 128]),
    ("map(if random(x, y, 3) == random(0.5, 0.5, 3) then 1 else 0)", [255, 255, 255]),
  ])
  func theNewFunctionsWorkAtEachPixel(text: String, expected: [Int]) throws {
    #expect(try levels(text, of: [[200, 100, 50, 255]]) == [expected + [255]])
  }
}
