import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct ColorEffectTests {
  private static let looks: [String] = [
    "mono", "tonal", "noir", "fade", "chrome", "process", "transfer", "instant",
  ]

  @Test(arguments: looks) func aLookKeepsAGrayRampSmoothAndInOrder(name: String) throws {
    let ramp = try Rendered(ImageGraph(levels: [(0...255).map { [$0] }]).through(name)).values
    let steps = zip(ramp, ramp.dropFirst()).map { ($1 - $0) * 255 }
    #expect(steps.allSatisfy { $0.min() > -0.2 && $0.max() < 4 })
    #expect(ramp[255].y - ramp[0].y > 0.8)
  }

  /// What Core Image makes of middle grey and of an orange.
  @Test(arguments: [
    ("mono", [129, 129, 129, 182, 182, 182]), ("tonal", [155, 155, 155, 177, 177, 177]),
    ("noir", [119, 119, 119, 146, 146, 146]), ("fade", [139, 138, 138, 237, 123, 75]),
    ("chrome", [159, 162, 160, 255, 161, 0]), ("process", [85, 149, 142, 255, 151, 90]),
    ("transfer", [164, 153, 126, 233, 147, 23]), ("instant", [189, 165, 160, 233, 152, 82]),
  ])
  func aLookIsCloseToCoreImage(name: String, measured: [Int]) throws {
    for spelling in [name, try #require(Catalogue.signature(named: name)?.filter.coreImageName)] {
      let levels = try ImageGraph.row([128, 128, 128], [255, 128, 0]).through(spelling).colorLevels.joined()
      #expect(zip(levels, measured).allSatisfy { abs($0 - $1) <= 7 }, "\(Array(levels))")
    }
  }

  @Test func extrapolationKeepsWhatIsBrighterThanWhite() throws {
    let bright = try ImageGraph.row([255, 255, 255]).through("brightness", ["amount": 1.5])
    func result(_ extrapolates: Argument) throws -> Double {
      try bright.through("CIPhotoEffectMono", ["inputExtrapolate": extrapolates]).numbers(as: .encoded)[0][0]
    }
    #expect(try abs(result(true) - result(false) - 0.5) < 0.002)
  }

  @Test func labHasThePublishedValuesAndGoesBack() throws {
    let red = try ImageGraph.row([255, 0, 0]).through("CIConvertRGBtoLab").numbers(as: .linear)[0]
    #expect(zip(red, [53.24, 80.09, 67.20]).allSatisfy { abs($0 - $1) < 0.02 })
    let picture = ImageGraph.testPicture()
    #expect(
      try Rendered(picture.through("rgb_to_lab").through("lab_to_rgb")).distance(to: Rendered(picture)) < 1e-4
    )
  }

  @Test func deltaEWeighsChromaLessThanLightness() throws {
    let other = ImageGraph.row([255, 255, 255], [0, 0, 0])
    let result = try ImageGraph.row([0, 0, 0], [255, 0, 0]).through(
      "CILabDeltaE", ["inputImage2": .image(other)])
    // Red has a chroma of 104.55, which counts 1 + 0.045 * 104.55 times less.
    #expect(try result.numbers(as: .linear).map { ($0[0] * 10).rounded() } == [1000, 563])
  }

  @Test func palettizeTakesTheNearestColourAndKeepsAlpha() throws {
    let picture = ImageGraph.row([200, 30, 30, 255], [20, 20, 90, 128], [150, 150, 150, 255])
    let expected = [[255, 0, 0], [0, 0, 0, 128], [255, 255, 255]]
    let swatches = ImageGraph(levels: [
      [[255, 0, 0, 255], [20, 20, 90, 0]], [[0, 0, 0, 255], [255, 255, 255, 255]],
    ])
    for palette: Argument in [[[1, 0, 0], [0, 0, 0], [1, 1, 1]], .image(swatches)] {
      #expect(try picture.through("palettize", ["palette": palette]).colorLevels == expected)
    }
  }

  @Test func centroidsAreMeasuredInTheSpellingsCoordinates() throws {
    let picture = ImageGraph(levels: [[[255], [0]], [[0], [0]]])
    let palette: Argument = [[1, 1, 1], [0, 0, 0]]
    let native = try picture.through("palette_centroids", ["palette": palette])
    #expect(try native.numbers(as: .encoded) == [[0.25, 0.25, 0.25, 1], [0.583, 0.583, 0.75, 1]])
    let coreImage = try picture.through("CIPaletteCentroid", ["inputPaletteImage": palette])
    #expect(try coreImage.numbers(as: .linear)[0] == [0.25, 0.75, 0.25, 1])
  }

  @Test func aShadowedPageComesOutWhiteWithDarkInk() throws {
    let inked = Array(stride(from: 10, to: 200, by: 20))
    var row: [[UInt8]] = (240..<440).map { (x: Int) in [UInt8(x / 2)] }
    for x in inked { row[x][0] /= 4 }
    let levels: [Int] = try ImageGraph(levels: [row]).through("enhance_document").colorLevels.map { $0[0] }
    #expect(levels.indices.filter { levels[$0] < 245 } == inked)
    #expect(levels.indices.filter { levels[$0] < 30 } == inked)
  }

  @Test func ditherKeepsTheMeanThroughPosterize() throws {
    let flat = ImageGraph(levels: Array(repeating: Array(repeating: [100], count: 64), count: 64))
    let levels = try flat.through("dither", ["intensity": 1]).through("posterize", ["levels": 2]).colorLevels
    let mean: Int = levels.map { $0[0] }.reduce(0, +) / levels.count
    #expect((95...105).contains(mean))
  }
}
