import ImgDSL
import TestSupport
import Testing

@Suite struct AnimationRecipeTests {
  private let dot: Image

  init() throws { dot = try Image(width: 2, height: 2, color: .white) }

  /// Each frame's red level says which it is.
  private func counter(_ count: Int) throws -> Animation {
    try Animation(count: count, width: 2, height: 2, loopCount: 2) { frame, _, _ in [UInt8(frame), 0, 0, 255]
    }
  }

  private func reds(_ animation: Animation) throws -> [UInt8] { try animation.frames().map { $0[0] } }

  @Test func eachFrameKnowsItsPlace() throws {
    let paint = "solid(rgb(frame + 10 * frames, 100 * time, 100 * progress))"
    let frames = try Animation("animate with frames = 4, fps = 2; \(paint)", on: dot).frames()
    #expect(frames.map { Array($0[..<3]) } == [[40, 0, 0], [41, 50, 25], [42, 100, 50], [43, 150, 75]])
    #expect(try Animation(paint, on: dot).frames().map { Array($0[..<3]) } == [[10, 0, 0]])
  }

  @Test func animateReplacesOnlyWhatItNames() throws {
    let longer = try counter(3).applying(Recipe("animate with frames = 5"))
    #expect(try reds(longer) == [0, 1, 2, 0, 1] && longer.duration == 0.25 && longer.loopCount == 2)
    let slower = try counter(3).applying(
      Recipe("param rate = 1; animate with fps = rate, loop = 0"), parameters: ["rate": 4])
    #expect(slower.delays == [0.25, 0.25, 0.25] && slower.loopCount == 0)
    #expect(try Animation("animate with fps = 8", on: dot).frameCount == 8)
  }

  @Test func theNewWordsStillServeAsNames() throws {
    let text =
      "def frame = pad(1); def animate = pad(2); let time = 3; let with = 1\nframe\nanimate\npad(time * with)"
    #expect(try dot.applying(Recipe(text)).width == 14)
  }

  @Test(arguments: ["frames = frames", "fps = 1 + time", "frames = round(2 + mean(it).r)"])
  func theTimingCannotDependOnTheFrames(setting: String) {
    let error = #expect(throws: ImageError.self) { try Animation("animate with \(setting)", on: dot) }
    #expect(error?.message.hasSuffix("cannot depend on the frame, the time or a measurement") == true)
  }

  @Test func stepsBeforeAnimateSeeItsFrames() throws {
    #expect(
      try reds(Animation("solid(rgb(100 * frame / (frames - 1), 0, 0)); animate with frames = 3", on: dot))
        == [0, 50, 100])
  }

  @Test func aLoadedAnimationFollowsTimeAndLoops() throws {
    let folder = try TemporaryFolder()
    try folder.write(counter(3).bytes(as: .png), to: "a.png")
    func play(_ text: String) throws -> [UInt8] {
      try reds(Animation(dot).applying(Recipe(text, path: folder["a.fx"])).reread(as: .png))
    }
    #expect(try play(#"animate with frames = 8, fps = 40; load("a.png")"#) == [0, 0, 1, 1, 2, 2, 0, 0])
    #expect(try play(#"animate with frames = 3; load("a.png", frame: 2 - frame)"#) == [2, 1, 0])
    let still = try dot.applying(Recipe(#"load("a.png")"#, path: folder["a.fx"]))
    #expect(still.warnings.first?.contains("only the first of its 3 frames") == true)
  }

  @Test func eachFrameIsMeasured() throws {
    let doubled = try counter(4).applying(Recipe("solid(rgb(2 * 255 * mean(it).r, 0, 0))"))
    #expect(try reds(doubled.reread(as: .png)) == [0, 2, 4, 6])
  }

  @Test(arguments: [1, 4]) func whatDoesNotDependOnTheFrameIsComputedOnce(threadCount: Int) throws {
    let photograph = Image(try .noise(width: 90, height: 60))
    func work(frames count: Int) throws -> (decoded: Int, convolved: Int, warped: Int) {
      let animation = try Animation(
        "animate with frames = \(count); blur(2) | twirl(angle: 10 + frame)", on: photograph)
      let report = try RenderContext(threadCount: threadCount, cacheLimit: 0)
        .write(animation, to: Target(destination: .memory, format: .png), options: WriteOptions())
      func pixels(_ name: String) -> Int { report.computedPixels.first { $0.operation == name }?.count ?? 0 }
      return (report.decodedRows, pixels("convolve"), pixels("warp"))
    }
    let (one, many) = (try work(frames: 1), try work(frames: 12))
    #expect(one.convolved > 0 && one.warped > 0)
    #expect(many.decoded == 60 && many.convolved == one.convolved && many.warped == 12 * one.warped)
  }

  @Test func whatDependsOnlyOnThePositionIsComputedOnceAndChangesNoPixel() throws {
    let moving = try Animation(count: 6) { frame, x, y in speckle(x + frame, y) }
    let animation = try moving.applying(Recipe("vignette(1.2)"))
    let report = try RenderContext(threadCount: 2, cacheLimit: 0)
      .write(animation, to: Target(destination: .memory, format: .png), options: WriteOptions())
    // One kernel for each frame, and one for the falloff.
    #expect(report.computedPixels.first { $0.operation == "kernel" }?.count == 7 * 48 * 32)
    #expect(try Animation(encoded: report.writers[0].bytes).frames() == animation.frames())
  }

  @Test(arguments: [
    ("pad(floor(frame / 5))", "frame 5 is 4 x 4, but frame 0 is 2 x 2"), ("blur(4 - frame)", "frame 5: "),
  ])
  func aFailureNamesItsFrameAndLeavesTheOldFile(step: String, message: String) throws {
    let folder = try TemporaryFolder()
    try folder.write([1, 2, 3], to: "out.png")
    let animation = try Animation("animate with frames = 9; \(step)", on: dot)
    let error = #expect(throws: ImageError.self) {
      try RenderContext(threadCount: 4).write(animation, to: folder["out.png"])
    }
    #expect(error?.message.contains(message) == true, "\(error?.message ?? "")")
    #expect(try folder.read("out.png") == [1, 2, 3] && folder.names() == ["out.png"])
  }

  @Test func tooManyPixelsInAllAreRefusedBeforeAnyWork() throws {
    let bytes = try counter(21).bytes(as: .png)
    #expect(try Animation(encoded: bytes, options: ReadOptions(maximumPixels: 5)).frameCount == 21)
    let limit = "more than the limit of 80 pixels in all, which is 20 times that for one picture"
    expectError(.unreadableInput, "image data: 21 frames of 2 x 2 are \(limit)") {
      try Animation(encoded: bytes, options: ReadOptions(maximumPixels: 4))
    }
    expectError(.renderFailed, "image data: 21 frames of 2 x 2 are \(limit)") {
      try RenderContext(maximumPixels: 4).encode(counter(21), as: .png)
    }
  }

  @Test func progressRisesAndCancellingStops() async throws {
    let (animation, context, cancellation) = (try counter(30), RenderContext(threadCount: 1), Cancellation())
    var fractions: [Double] = []
    let bytes = try context.encode(animation, as: .png, progress: { fractions.append($0) })
    #expect(fractions.count >= 30 && fractions == fractions.sorted() && fractions.last == 1)
    #expect(try await context.encoded(animation, as: .png) == bytes)
    expectError(.cancelled, "cancelled") {
      try context.encode(
        animation, as: .png, cancellation: cancellation, progress: { _ in cancellation.cancel() })
    }
  }

  @Test func aStillFormatTakesOnlyOneFrame() throws {
    expectError(
      .unwritableOutput, "image data: the result has 2 frames, and imgdsl writes only one to a PPM picture"
    ) {
      try counter(2).bytes(as: .ppm)
    }
    #expect(try counter(1).bytes(as: .ppm).starts(with: "P6".utf8))
  }
}
