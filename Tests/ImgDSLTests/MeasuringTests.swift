import ImgDSL
import ImgRender
import TestSupport
import Testing

private func picture(width: Int, height: Int, _ pixel: (Int, Int) -> [Int]) throws -> Image {
  let bytes = (0..<width * height).flatMap { pixel($0 % width, $0 / width) }.map(UInt8.init)
  return Image(
    try Bitmap(
      width: width, height: height, channels: bytes.count == 3 * width * height ? .rgb : .rgba, bytes: bytes))
}

private func value(_ expression: String, of image: Image, context: RenderContext? = nil) throws -> String? {
  try Recipe("output v = \(expression)").results(for: image, host: RecipeHost(context: context)).values["v"]?
    .description
}

@Suite struct MeasuredValueTests {
  @Test func theMeanIsOfLightAndWeightedByAlpha() throws {
    let stripes = try picture(width: 10, height: 4) { x, _ in x % 2 == 0 ? [0, 0, 0] : [255, 255, 128] }
    // Half of 1 is 0.735 when encoded, and half of 0.216 is 0.362.
    #expect(try value("mean(it)", of: stripes) == "#bcbc5c")
    #expect(try value("string(mean(it).light, decimals: 3)", of: stripes) == #""0.472""#)
    let ghost = try picture(width: 4, height: 1) { x, _ in x == 0 ? [255, 0, 0, 255] : [0, 255, 0, 0] }
    #expect(try value("mean(it)", of: ghost) == "#ff000040")
    #expect(try value("mean(opacity(0))", of: ghost) == "#00000000")
  }

  @Test func aPercentileIsAValueOfThePicture() throws {
    let ramp = try picture(width: 100, height: 3) { x, _ in [x + 1, 200 - x, 7] }
    let all = "[for p in [0%, 1%, 50%, 50.5%, 0.99, 1] { round(percentile(it, p).rgb * 255) }]"
    #expect(
      try value(all, of: ramp)
        == "[[1, 101, 7], [1, 101, 7], [50, 150, 7], [51, 151, 7], [99, 199, 7], [100, 200, 7]]")
    let ghost = try picture(width: 4, height: 1) { x, _ in x == 0 ? [9, 9, 9, 255] : [255, 255, 255, 0] }
    #expect(
      try value("[percentile(it, 100%), percentile(opacity(0), 50%)]", of: ghost) == "[#090909, #00000000]")
  }

  @Test func theDominantColorsAreThoseThatCoverMost() throws {
    let flag = try picture(width: 10, height: 10) { x, _ in
      x < 2 ? [0, 0, 255] : x < 7 ? [200, 0, 0] : [0, 160, 0]
    }
    #expect(try value("dominant_colors(it, 1)", of: flag) == "[#c80000]")
    #expect(try value("dominant_colors(it, 9)", of: flag) == "[#c80000, #00a000, #0000ff]")
    #expect(try value("dominant_colors(opacity(0), 2)", of: flag) == "[#00000000]")
  }

  @Test func shadesOfOneColorCountTogether() throws {
    let noisy = try picture(width: 100, height: 100) { x, y in
      x < 40 ? [0, 0, 255] : [180 + (x * 7 + y) % 41, (x + y * 3) % 41, (x * y) % 41]
    }
    #expect(try value("round(dominant_colors(it, 1)[0].rgb * 5)", of: noisy) == "[4, 0, 0]")
  }

  @Test func boundsAndSamplesCountFromTheTopLeft() throws {
    let spot = try picture(width: 9, height: 7) { x, y in
      [x * 10, y * 10, 0, (2...4).contains(x) && y == 1 ? 255 : x == 3 && y == 5 ? 1 : 0]
    }
    #expect(
      try value("[bounds(it), bounds(flatten), bounds(opacity(0))]", of: spot)
        == "[[2, 1, 3, 5], [0, 0, 9, 7], [0, 0, 0, 0]]")
    #expect(try value("bounds(crop(3, 1, 6, 2))", of: spot) == "[0, 0, 2, 1]")
    #expect(
      try value("[sample(it, [4.5, 1.5]) == #280a00, sample(it, [5, 1.5])]", of: spot) == "[true, #280a0080]")
    #expect(try value("sample(it, [13.5, 1.5], edges: tile)", of: spot) == "#280a00")
  }

  // From the Python package `blurhash`, on every pixel.
  @Test(arguments: [(12, 9, "L+H.Tc2|sYt0uwR:jujGf%fjfQfj"), (256, 192, "L%HV9u2g$6Sahpa#fQf7gcfQfQfQ")])
  func theBlurHashIsTheReferenceEncoders(width: Int, height: Int, hash: String) throws {
    let image = try picture(width: width, height: height) { x, y in
      [x * 255 / (width - 1), y * 255 / (height - 1), x < width / 2 ? 200 : 40]
    }
    #expect(try value("blurhash(it)", of: image) == "\"\(hash)\"")
  }

  @Test func noSettingOfTheContextChangesAValue() throws {
    let image = Image(try .noise(width: 1100, height: 70, channels: .rgba))
    let all = "[mean(blur(1)).rgba, percentile(it, 30%).rgba, dominant_colors(it, 3)[2].rgba, blurhash(it)]"
    let contexts = InstructionSet.supported.enumerated().map { index, set in
      RenderContext(
        RenderOptions(
          threadCount: 1 + index, tileSize: 17 << index, memoryLimit: index << 20, instructionSet: set))
    }
    #expect(Set(try ([nil] + contexts).map { try value(all, of: image, context: $0) }).count == 1)
  }

  @Test func aValueSteersTheRecipe() throws {
    let dark = try picture(width: 8, height: 8) { x, _ in [20 + x, 30, 40] }
    let recipe = try Recipe(
      "exposure(log2(0.18 / mean(it).light)); output light = string(mean(it).light, decimals: 3)")
    #expect(try recipe.results(for: dark).values["light"]?.description == #""0.180""#)
    #expect(try dark.applying(Recipe("if mean(it).light < 0.1 then resize(50%) else it")).width == 4)
    let balanced = try dark.applying(
      Recipe("let other = exposure(mean(it).b * 0); map(other.rgb / mean(it).rgb * 0.4)"))
    #expect(try RenderContext().render(balanced, channels: .rgb).bytes[1...2] == [102, 102])
  }
}

@Suite struct LazyMeasurementTests {
  let image: Image

  init() throws { image = Image(try .noise(channels: .rgba)) }

  @Test(
    arguments: [
      ("let m = mean(it); sepia", [], 0),
      ("let m = [mean(it), percentile(it, 1)]; solid(m[0])", [], 1),
      ("def first(a, b) = a; solid(first(mean(it), percentile(it, 1)))", [], 1),
      ("exposure(mean(it).r); input", [], 0),
      ("solid(if width < 1 then mean(it) else red)", [], 0),
      ("exposure(mean(it).r + mean(it).g) | blend(input | solid(mean(it)))", [], 1),
      ("let all = [for i in range(9) { sample(it, [i, 1]) }]; solid(all[2] + all[3])", [], 2),
      ("exposure(mean(it).r) | exposure(mean(it).r)", [], 2),
      ("output a = mean(it); output b = blurhash(it)", [], 0),
      ("output a = mean(it); output b = blurhash(it)", ["b"], 1),
      (#"for c in dominant_colors(it, 2) { output "c\(c)" = solid(c) }; output b = it"#, ["b"], 0),
      (#"for c in dominant_colors(it, 2) { output "c\(c)" = solid(c) }"#, ["c#fff"], 1),
      ("for i in [1] where mean(it).r > 0 { blur(1) }", [], 1),
      ("output a = it with background = mean(it)", ["a"], 1),
    ] as [(String, Set<String>, Int)])
  func onlyWhatIsNeededIsMeasuredAndOnce(text: String, outputs: Set<String>, count: Int) throws {
    #expect(try Recipe(text).results(for: image, outputs: outputs).measuringWork.count == count)
  }

  @Test func independentMeasurementsShareOneDecoding() throws {
    let results = try Recipe("output a = [mean(it), percentile(it, 1), blurhash(it), bounds(it)]").results(
      for: image)
    #expect(results.measuringWork.count == 4 && results.measuringWork.decodedRows == image.height)
  }

  @Test func anOutputThatWasNotMadeIsLeftOut() throws {
    let results = try Recipe("output a = mean(it); output b = 1; output c = it").results(
      for: image, outputs: [])
    #expect(results.outputNames == ["b", "c"] && Array(results.values.keys) == ["b"])
  }

  @Test func aMeasurementKeepsToTheHostsLimits() throws {
    let (recipe, cancellation) = (try Recipe("solid(mean(it))"), Cancellation())
    cancellation.cancel()
    expectError(.cancelled, "cancelled") {
      try image.applying(recipe, host: RecipeHost(cancellation: cancellation))
    }
    expectError(.invalidRecipe, "'mean' measures every pixel, but the image is infinite") {
      try image.applying(Recipe("solid(mean(CIRandomGenerator))"))
    }
  }

  @Test func aCheckGoesOnPastAMeasurementAndANameWithoutKnowingThem() throws {
    func problems(_ text: String) throws -> [String] {
      try Recipe(text).rehearsal(settings: RecipeSettings([]), options: ReadOptions()).diagnostics.map(
        \.message)
    }
    #expect(
      try problems(#"blur(mean(it).r - 2) | blend(load("\(input.name)-mask.png")) | blur(1 / exif("ISO"))"#)
        == [])
    #expect(try problems("exposure(mean(it).r) | blur(width - width - 1)").count == 1)
  }
}

@Suite struct NamedOutputTests {
  @Test func anOutputsSettingsComeBeforeTheCallers() throws {
    let text = """
      output a = it with format = [webp, png], quality = 60, effort = 2, depth = 10, colors = 8, dither = true,
        background = navy, profile = srgb, metadata = camera
      output b = it
      """
    let results = try Recipe(text).results(for: Image(try .noise()))
    let base = WriteOptions(quality: 90, isLossless: true, metadata: .none)
    var expected = WriteOptions(
      quality: 60, effort: 2, depth: .uint16, dithers: true,
      background: Color(red: 0, green: 0, blue: 128.0 / 255),
      profile: .srgb)
    (expected.maximumColors, expected.keepsCameraMetadata) = (8, true)
    #expect(results.formats(ofOutput: "a") == [.webp, .png] && results.formats(ofOutput: "b") == [])
    #expect(results.writeOptions(ofOutput: "a", over: base) == expected)
    #expect(results.writeOptions(ofOutput: "b", over: base) == base)
  }

  @Test func aPictureKeepsItsFilesNameThroughFilters() throws {
    let folder = try TemporaryFolder()
    for name in ["in.v2.png", "logo.png"] { try RenderContext().write(Image(try .noise()), to: folder[name]) }
    let text =
      #"output v = [input.name, (blur(1) | map(it.r)).name, blend(load("logo.png")).name, (load("logo.png") | flip).name, solid(red).name]"#
    let input = try Image(contentsOf: folder["in.v2.png"]).applyingFilter("sepia")
    let names = try Recipe(text, path: folder["a.fx"]).results(for: input).values["v"]?.description
    #expect(names == #"["in.v2", "in.v2", "in.v2", "logo", ""]"#)
  }

  @Test func aColourSampledInLinearLightIsTheSameColourToAFilter() throws {
    let input = Image(try Bitmap(width: 1, height: 1, channels: .rgb, depth: .uint8, bytes: [200, 100, 50]))
    #expect(try value("mean(map(solid(sample(it, [0.5, 0.5])).rgb, space: linear))", of: input) == "#c86432")
  }

  @Test(.enabled(if: OutputFormat.jpeg.isAvailable)) func exifGivesTextAndNumbers() throws {
    let photo = try Image(contentsOf: Repository.root + "/examples/tests/camera.jpg")
    let tags = "[Make, Model, LensModel, DateTimeOriginal, Artist, ExposureTime, FNumber, ISO, FocalLength]"
      .replacing(/\w+/) { "\"\($0.0)\"" }
    #expect(
      try value("[for tag in \(tags) { exif(tag, default: false) }]", of: photo)
        == #"["Example", "Model One", "35mm F2", "2024:06:01 19:30:00", false, 0.004, 2.8, 400, 35]"#)
    #expect(
      try value("[exif(ISO, image: blur(1)), exif(ISO, image: solid(red))]", of: photo) == #"[400, ""]"#)
  }
}
