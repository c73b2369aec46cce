import ImgFilters
import ImgSystem
import ReferenceEvaluator
import Testing

@Suite struct PhotographControlTests {
  private func edge(_ dark: Double, _ light: Double) -> ImageGraph {
    ImageGraph(
      extent: PixelRect(width: 120, height: 80),
      encoded: Pixel(RGB(gray: select(Point.current.x .< 53, Scalar(dark / 255), Scalar(light / 255)))))
  }

  /// A faint checked texture on a grey, with that grey's level and the texture's contrast afterwards.
  private func texture(on level: Double, through name: String, _ arguments: [String: Argument]) throws -> (
    level: Float, contrast: Float
  ) {
    let checks = mod(floor(Point.current.x / 3) + floor(Point.current.y / 3), 2) * 2 - 1
    let picture = ImageGraph(
      extent: PixelRect(width: 96, height: 96), encoded: Pixel(RGB(gray: checks * 0.01 + Scalar(level))))
    let result = try Rendered(picture.through(name, arguments))
    let pair = [result[46, 46].x, result[49, 46].x]
    return ((pair[0] + pair[1]) / 2, abs(pair[0] - pair[1]) / 0.02)
  }

  @Test(
    arguments: [
      ("tone", ["highlights": -1, "shadows": 1], 6), ("tone", ["highlights": 1, "shadows": -1], 6),
      ("clarity", ["amount": 1], 12), ("clarity", ["amount": -1], 12),
    ] as [(String, [String: Argument], Int)])
  func aHardEdgeOvershootsByNoMoreThanIsStated(name: String, arguments: [String: Argument], limit: Int) throws
  {
    for (dark, light) in [(10.0, 240.0), (30, 100), (100, 150), (115, 140), (170, 235)] {
      let row = try edge(dark, light).through(name, arguments).levelRows()[40]
      for side in [row[..<53], row[53...]] {
        #expect(try #require(side.max()) - #require(side.min()) <= limit, "\(dark) to \(light)")
      }
    }
  }

  @Test func unsharpOvershootsByHalfItsIntensity() throws {
    let row = try Rendered(ImageGraph.step.through("unsharp", ["radius": 8, "intensity": 0.5]), as: .linear)
    let most = try #require(row.values.map(\.x).max())
    #expect((0.69...0.7).contains(most))
  }

  @Test func aThresholdSparesSmallDifferencesAndSharpensEdges() throws {
    #expect(try abs(texture(on: 0.5, through: "unsharp", ["threshold": 0.02]).contrast - 1) < 0.01)
    #expect(try texture(on: 0.5, through: "unsharp", [:]).contrast > 1.4)
    let (plain, spared) = (
      try edge(50, 200).through("unsharp"), try edge(50, 200).through("unsharp", ["threshold": 0.02])
    )
    #expect(try plain.levelRows()[40][52...53] == spared.levelRows()[40][52...53])
  }

  @Test func toneMovesAreasAndKeepsTheirTexture() throws {
    // A curve that took 0.9 to 0.8 would flatten the texture there.
    let lowered = try texture(on: 0.9, through: "tone", ["highlights": -1])
    #expect(lowered.level < 0.8 && lowered.contrast > 0.95)
    let lifted = try texture(on: 0.15, through: "tone", ["shadows": 1])
    #expect(lifted.level > 0.24 && lifted.contrast > 1.3)
    #expect(try abs(texture(on: 0.8, through: "tone", ["shadows": 1]).level - 0.8) < 0.002)
  }

  @Test(arguments: [-1, 1] as [Argument]) func everyToneControlKeepsARampRising(end: Argument) throws {
    let ramp = ImageGraph(
      extent: PixelRect(width: 128, height: 8), encoded: Pixel(RGB(gray: Point.current.x / 128)))
    // The ramp rises by 2 levels a pixel, and 2.5 stops make that 11.3 near black.
    for control in ["highlights", "shadows", "whites", "blacks"] {
      let row = try ramp.through("tone", [control: end]).levelRows()[4]
      #expect(zip(row, row.dropFirst()).allSatisfy { (0...12).contains($1 - $0) }, "\(control)")
    }
  }

  @Test func clarityStrengthensTextureAndLeavesItsLevel() throws {
    let (more, less) = (
      try texture(on: 0.5, through: "clarity", ["amount": 1]),
      try texture(on: 0.5, through: "clarity", ["amount": -1])
    )
    #expect(more.contrast > 1.2 && less.contrast < 0.85)
    #expect(abs(more.level - 0.5) < 0.005)
  }

  @Test func skinKeepsItsHue() throws {
    let light = Scalar.random(at: floor(Point.current / 4), seed: 1) * 0.3 + Point.current.x / 80 + 0.05
    let skin = ImageGraph(extent: PixelRect(width: 48, height: 32), linear: Pixel(RGB(1, 0.6, 0.42) * light))
    let steps: [(String, [String: Argument])] = [
      ("tone", ["highlights": 1, "shadows": 1, "whites": 1, "blacks": 1]),
      ("tone", ["highlights": -1, "shadows": -1, "whites": -1]), ("clarity", ["amount": 1]),
    ]
    for (name, arguments) in steps {
      // Scaling a colour or adding grey to it leaves green as far between blue and red.
      let colors = try Rendered(skin.through(name, arguments), as: .linear).values.filter {
        $0.x - $0.z > 0.01
      }
      #expect(colors.count > 1000)
      #expect(colors.allSatisfy { abs(($0.y - $0.z) / ($0.x - $0.z) - 0.18 / 0.58) < 0.002 && $0.x < 1.0001 })
    }
  }

  @Test func theMixerLeavesGreysAndDistantHues() throws {
    let others = ImageGraph.row(
      [0, 0, 0], [60, 60, 60], [128, 128, 128], [255, 255, 255], [255, 0, 0], [224, 172, 140], [255, 220, 0],
      [40, 160, 60])
    let settings: [String: Argument] = ["hue": 50, "saturation": 3, "brightness": 0.2]
    #expect(try others.through("color_mixer", settings).colorLevels == others.colorLevels)
    // In OKLCH this sky is (0.668, 0.112, 255). Without chroma, that lightness is a light of 0.298, or level 148.
    let sky = ImageGraph.row([100, 150, 215])
    #expect(
      try sky.through("color_mixer", ["saturation": 0]).colorLevels[0].allSatisfy { abs($0 - 148) <= 1 })
    #expect(colorRefusal("color_mixer", ["color": [0.5, 0.5, 0.5]]) == "'color' is a grey, which has no hue")
  }

  @Test func splitToneTintsBothEndsAndKeepsTheLuma() throws {
    let grays = ImageGraph.row([0, 0, 0], [50, 50, 50], [200, 200, 200], [255, 255, 255])
    let toned = try grays.through("split_tone", ["shadows": [0, 0, 1], "highlights": [1, 0, 0]])
    let colors = try toned.colorLevels
    #expect(colors[0] == [0, 0, 0] && colors[3] == [255, 255, 255])
    #expect(colors[1][2] > colors[1][0] + 10 && colors[2][0] > colors[2][2] + 10)
    let lumas = try [grays, toned].map { try $0.mapColors(as: .linear) { RGB(gray: $0.luma) }.colorLevels }
    #expect(lumas[0] == lumas[1])
  }

  /// Patches of many colours, with a white and a dark one among any few.
  private static let scene: ImageGraph = {
    let patch = floor(Point.current / 2)
    let color = RGB(components: (1...3).map { Scalar.random(at: patch, seed: Scalar($0)) })
    let kind = mod(patch.x + patch.y * 2, 4)
    return ImageGraph(
      extent: PixelRect(width: 64, height: 48),
      encoded: Pixel(select(kind .== 0, RGB(gray: 0.85), color * select(kind .== 1, Scalar(0.1), 0.8))))
  }()

  @Test(arguments: [
    ("dehaze", Self.scene.mapColors(as: .encoded) { mix($0, RGB(0.8, 0.83, 0.87), 0.4) }),
    ("auto_white_balance", Self.scene.mapColors(as: .linear) { $0 * RGB(1.25, 0.96, 0.62) }),
  ])
  func mostOfAFaultIsUndone(name: String, spoiled: ImageGraph) throws {
    let clean = try Rendered(Self.scene)
    // Six decibels are half of the error.
    #expect(
      try Rendered(spoiled.through(name)).decibels(against: clean) > Rendered(spoiled).decibels(
        against: clean) + 6)
  }

  @Test func chromaGainsNineDecibelsOnNoise() throws {
    let clean = ImageGraph(
      extent: PixelRect(width: 48, height: 40),
      encoded: Pixel(
        select(Point.current.x .< 21, RGB(0.7, 0.4, 0.3), RGB(0.3, 0.4, 0.6)) + sin(Point.current.y / 5) * 0.1
      ))
    // Twelve even numbers add up to a normal one, closely enough.
    let noise = RGB(
      components: (0..<3).map { channel in
        (0..<12).reduce(Scalar(-6)) { $0 + .random(at: .current, seed: Scalar(12 * channel + $1)) }
      })
    let noisy = clean.mapColors(as: .encoded) { $0 + noise * Scalar(20.0 / 255) }
    let (truth, result) = (try Rendered(clean), try noisy.through("denoise", ["chroma": 0.08]))
    #expect(try Rendered(result).decibels(against: truth) > Rendered(noisy).decibels(against: truth) + 9)
    #expect(
      try result.cropped(to: PixelRect(x: 3, y: -20, width: 14, height: 9)).disagreementsWithReference()
        .isEmpty)
  }

  @Test func chromaAloneKeepsTheGrain() throws {
    let picture = ImageGraph.testPicture(width: 20, height: 12)
    let sums = try [picture, picture.through("denoise", ["strength": 0, "chroma": 0.2])].map {
      try Rendered($0.mapColors(as: .encoded) { RGB(gray: $0.r + $0.g + $0.b) })
    }
    #expect(sums[0].distance(to: sums[1]) < 1e-3)
  }

  @Test(arguments: [2, 3, 5, 30]) func aWideMedianIsExact(radius: Int) throws {
    let picture = ImageGraph.testPicture(width: 70, height: 37).mapColors(as: .linear) { $0 * 3 - 1 }
    let source = try Rendered(picture, as: .linear)
    let result = try Rendered(
      picture.through("median", ["radius": .number(Double(radius), .none)]), as: .linear)
    for (x, y) in [(0, 0), (23, 23), (24, 24), (33, 7), (69, 36), (50, 18)] {
      let window = (y - radius...y + radius).flatMap { row in
        (x - radius...x + radius).map { source[$0.clamped(to: 0...69), row.clamped(to: 0...36)].z }
      }
      #expect(result[x, y].z == window.sorted()[window.count / 2])
    }
  }
}
