import ImgSystem
import ReferenceEvaluator
import Testing

@Suite struct AccuracyTests {
  /// Display P3's primaries with a pure power curve, which is the hardest to invert near black.
  private static let wide = ColorSpace(
    curve: .gamma(2.2),
    toLinearSRGB: Matrix3([1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0982]))

  private func everyCode(_ type: SampleType) -> (source: MemorySource, bytes: [UInt8]) {
    let count = type == .uint8 ? 256 : 65536
    let codes = (0..<count).flatMap { [$0, count - 1 - $0, $0 * 7 % count] }
    let bytes =
      type == .uint8 ? codes.map { UInt8($0) } : codes.map { UInt16($0) }.withUnsafeBytes(Array.init)
    let raster = Raster(width: 256, height: count / 256, layout: .rgb, sampleType: type)
    return (MemorySource(raster: raster, bytes: bytes), bytes)
  }

  @Test(arguments: [SampleType.uint8, .uint16]) func everyCodeSurvivesLinearLight(type: SampleType) throws {
    let (source, bytes) = everyCode(type)
    #expect(
      try Renderer(cache: 0).run(ImageGraph(rows: source).scaled(by: 2).scaled(by: 0.5), as: type).bytes
        == bytes)
  }

  @Test func aFilesOwnColourSpaceIsWrittenBackExactly() throws {
    let encoding = OutputEncoding(colorSpace: Self.wide)
    let (deep, shallow) = (everyCode(.uint16), everyCode(.uint8))
    let copy = ImageGraph(rows: deep.source, colorSpace: Self.wide).oriented(.rotate180).oriented(.rotate180)
    #expect(try Renderer(cache: 0).run(copy, as: .uint16, encoding: encoding).bytes == deep.bytes)
    let processed = ImageGraph(rows: shallow.source, colorSpace: Self.wide).scaled(by: 2).scaled(by: 0.5)
    #expect(try Renderer(cache: 0).run(processed, encoding: encoding).bytes == shallow.bytes)
  }

  @Test(arguments: [0.6, 2, 3.3, 5, 8, 30, 70]) func aBlurIsCloseToTheExactGaussian(sigma: Double) throws {
    let picture = ImageGraph.testPicture(width: 150, height: 110)
    let radius = Int(6 * sigma)
    let bell = (-radius...radius).map { exp(-Double($0 * $0) / (2 * sigma * sigma)) }
    let weights = bell.map { [sum = bell.reduce(0, +)] in $0 / sum }
    let exact = picture.convolved(.horizontal, weights: weights, edges: .clamp)
      .convolved(.vertical, weights: weights, edges: .clamp)
    #expect(
      try Rendered(picture.blurred(sigma: sigma, edges: .clamp)).decibels(against: Rendered(exact)) > 65)
  }

  @Test func colourUnderAlphaZeroNeverShows() throws {
    let picture = ImageGraph(levels: [[[255, 0, 0, 0], [0, 0, 255, 255]]])
    for image in [picture.blurred(sigma: 1, edges: .clamp), picture.resized(width: 7, height: 1)] {
      #expect(try Rendered(image).values.allSatisfy { $0.x == 0 })
    }
    #expect(try Rendered(picture.mapPixels(as: .encoded) { Pixel($0.rgb) }).levels(0, 0) == [0, 0, 0, 255])
  }

  @Test func layoutsFollowFromWhatAStepCanDo() {
    let (gray, logo) = (
      ImageGraph.testPicture(layout: .gray), ImageGraph.testPicture(width: 5, height: 5, layout: .rgba)
    )
    #expect(gray.sharpened(sigma: 9).mapColors(as: .encoded) { 1 - $0 }.layout == .gray)
    #expect(gray.blurred(sigma: 1, edges: .transparent).layout == .grayAlpha)
    #expect(logo.composited(over: gray).layout == .rgb)
    #expect(logo.mapColors(as: .linear) { RGB(gray: $0.luma) }.layout == .grayAlpha)
  }

  @Test func ditherKeepsTheMeanAndWholeLevels() throws {
    func bytes(level: Double) throws -> [UInt8] {
      let flat = ImageGraph(
        extent: PixelRect(width: 100, height: 100), encoded: Pixel(RGB(gray: Scalar(level / 255))))
      return try Renderer(cache: 0).run(flat, encoding: OutputEncoding(dithers: true)).bytes
    }
    #expect(try Set(bytes(level: 100)) == [100])
    #expect(try (2300...2700).contains(bytes(level: 100.25).count { $0 == 101 }))
  }

  @Test func aLargeReductionIsExact() throws {
    let ramp = ImageGraph(
      extent: PixelRect(width: 2100, height: 1500), linear: Pixel(RGB(gray: Point.current.x)))
    let mean = ramp.reduced(by: Mean(), over: ramp.extent, as: .linear)
    #expect(try Rendered(mean, as: .linear).values == [[1050, 1050, 1050, 1]])
  }

  @Test func aSampledCurveDoesNotClipFloats() throws {
    let space = ColorSpace(curve: .sampled((0...255).map { Float($0 * $0) / 65025 }), toLinearSRGB: .identity)
    let light = ImageGraph(extent: PixelRect(width: 1, height: 1), linear: Pixel(RGB(0.25, 1, 6)))
    let bytes = try Renderer(cache: 0).run(
      light, as: .float32, encoding: OutputEncoding(colorSpace: space)
    ).bytes
    let raster = Raster(width: 1, height: 1, layout: .rgb, sampleType: .float32)
    let read = ImageGraph(rows: MemorySource(raster: raster, bytes: bytes), colorSpace: space)
    let back = try Renderer(cache: 0).values(of: read, in: read.extent, as: .linear)[0]
    #expect(abs(back.x - 0.25) < 1e-4 && abs(back.y - 1) < 1e-4 && abs(back.z - 6) < 1e-4)
  }
}
