import ImgDSL
import Testing

@Suite struct TypedMethodTests {
  private let image: Image

  init() throws { image = Image(try Bitmap.noise()) }

  private func expect(_ typed: Image, is recipe: String, sourceLocation: SourceLocation = #_sourceLocation)
    throws
  {
    let expected = try image.applying(Recipe(recipe))
    #expect(typed.graph.fingerprint == expected.graph.fingerprint, sourceLocation: sourceLocation)
    #expect(typed.graph.fingerprint != image.graph.fingerprint, sourceLocation: sourceLocation)
  }

  @Test func theDefaultsAreThoseOfARecipe() {
    var count = 0
    callEachMethod(of: image) { name, typed in
      #expect(typed?.graph.fingerprint == (try? image.applyingFilter(name))?.graph.fingerprint, "\(name)")
      count += typed == nil ? 0 : 1
    }
    #expect(count > 150)
  }

  @Test func eachKindOfValueMeansWhatItDoesInARecipe() throws {
    let (side, share): (Int, Double) = (16, 1.5)
    let gold = Color(red: 1, green: 0.8, blue: 0)
    try expect(image.sepia(0.8).vignette(1.2, radius: 3), is: "sepia(0.8) | vignette(1.2, r: 3)")
    try expect(
      image.resize(width: side, height: 9, fit: .cover, at: .topLeft),
      is: "resize(16, 9, fit: cover, at: top_left)")
    try expect(image.blur(.percent(5)).blur(share), is: "blur(5%) | blur(1.5)")
    try expect(image.twirl(12, angle: -45, center: [.percent(25), 7]), is: "twirl(12, -45, [25%, 7])")
    try expect(image.crop(x: 1, y: 2, width: 3, height: .percent(50)), is: "crop(1, 2, 3, 50%)")
    try expect(image.areaAverage(Area(x: 1, y: 2, width: 3, height: 4)), is: "area_average([1, 2, 3, 4])")
    try expect(image.pad([1, 2], color: gold).pad(3), is: "pad([1, 2], color: #fc0) | pad(3)")
    try expect(
      image.gradientMap(.stops([(.black, 0.2), (gold, 1)])), is: "gradient_map([[black, 0.2], [#fc0, 1]])")
    try expect(
      image.convolve([[0, 1, 0], [1, 2, 1], [0, 1, 0]]), is: "convolve([[0, 1, 0], [1, 2, 1], [0, 1, 0]])")
    try expect(
      image.blend(image.invert(), mode: .colorDodge, at: .point([3, 4])),
      is: "blend(invert, mode: color_dodge, at: [3, 4])")
  }

  @Test func aBadValueIsAnErrorThatNamesItsParameter() {
    expectError(.invalidArgument, "'radius' is not a number (NaN)") { try image.blur(Double.nan) }
    expectError(.invalidArgument, "'center' takes a list of 2, not a list of 1") {
      try image.twirl(center: [1])
    }
  }
}
