import ImgDSL
import Testing

@Suite struct AnimationWritingTests {
  private static let clear: [UInt8] = [0, 0, 0, 0]
  private static let hasGIF: Bool = OutputFormat.gif.isAvailable

  /// A square crosses a picture that is half transparent, and then rests.
  private func crossing(loopCount: Int = 0) throws -> Animation {
    try Animation(count: 6, loopCount: loopCount) { frame, x, y in
      let left = 7 * min(frame, 4) + 1
      if (left..<left + 9).contains(x), (11..<22).contains(y) {
        return [250, UInt8(40 * min(frame, 4)), 10, 255]
      }
      return y < 16 ? [UInt8(5 * x), 90, 200, 255] : Self.clear
    }
  }

  @Test(arguments: OutputFormat.animated, [0, 1, 3])
  func framesDelaysAndLoopsSurvive(format: OutputFormat, loopCount: Int) throws {
    let original = try crossing(loopCount: loopCount)
    let read = try original.reread(as: format)
    #expect(try read.frames() == original.frames())
    #expect(read.delays == [Double](repeating: 0.05, count: 6))
    #expect(read.loopCount == loopCount)
  }

  @Test(arguments: OutputFormat.animated.filter { $0 != .gif })
  func partialAlphaCanFallAsWellAsRise(format: OutputFormat) throws {
    let original = try Animation(count: 4) { frame, x, y in
      x == 3 || x == 44
        ? [200, 100, 50, [255, 60, 180, 255][frame]] : y == 5 ? [1, 2, 3, 77] : speckle(x, y)
    }
    #expect(try original.reread(as: format).frames() == original.frames())
  }

  @Test(arguments: OutputFormat.animated.filter { $0 != .avif }) func onlyChangesAreStored(
    format: OutputFormat
  ) throws {
    func size(count: Int) throws -> Int {
      // Two pixels in opposite corners change, so a bounding box alone saves nothing.
      try Animation(count: count, width: 96, height: 64) { frame, x, y in
        x + y == 0 || x + y == 158 ? [UInt8(20 * frame), 0, 0, 255] : speckle(x, y)
      }.bytes(as: format).count
    }
    let (two, ten) = (try size(count: 2), try size(count: 10))
    #expect(ten - two < two / 2, "\(two) bytes for 2 frames, and \(ten) for 10")
  }

  /// With a transparent background, what the moving part leaves is cleared along with its surroundings.
  @Test(.enabled(if: hasGIF), arguments: [false, true], [false, true])
  func aGIFDoesNotShimmerWhereItStandsStill(dithers: Bool, isTransparent: Bool) throws {
    let original = try Animation(count: 5, width: 64, height: 48) { frame, x, y in
      if (4 * frame..<4 * frame + 30).contains(x), y < 8 || y >= 40 { return speckle(x + 100 * frame, y) }
      if isTransparent, y < 22 || y >= 25 { return Self.clear }
      return [UInt8(4 * x), UInt8(5 * y), UInt8(2 * x + y), 255]
    }
    let (wanted, shown) = (
      try original.frames(), try original.reread(as: .gif, options: WriteOptions(dithers: dithers)).frames()
    )
    var shimmering = 0
    for frame in 1..<5 {
      for start in stride(from: 0, to: wanted[0].count, by: 4) {
        let pixel = start..<start + 4
        if wanted[frame][pixel] == wanted[frame - 1][pixel], shown[frame][pixel] != shown[frame - 1][pixel] {
          shimmering += 1
        }
      }
    }
    #expect(shimmering == 0)
    let error = zip(wanted.joined(), shown.joined()).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }
    #expect(error < 6 * 5 * wanted[0].count, "a mean error under 6 levels")
  }

  @Test(.enabled(if: hasGIF)) func aNewColourGetsANewPalette() throws {
    let original = try Animation(count: 2) { frame, x, y in
      frame == 1 && x == 9 && y == 9 ? [255, 0, 0, 255] : [0, UInt8(5 * x + frame), UInt8(7 * y), 255]
    }
    let start = 4 * (9 * 48 + 9)
    #expect(try original.reread(as: .gif).frames()[1][start..<start + 4] == [255, 0, 0, 255])
  }

  @Test(arguments: [OutputFormat.png, .gif].filter(\.isAvailable), [2, 16])
  func aLimitOnColoursHoldsForAllFramesTogether(format: OutputFormat, limit: Int) throws {
    var options = WriteOptions(dithers: true)
    options.maximumColors = limit
    let original = try Animation(count: 3) { frame, x, y in
      y < 8 ? [UInt8(5 * x), 128, 128, 255] : [UInt8(120 * frame), UInt8(5 * x), UInt8(7 * y), 255]
    }
    let frames = try original.reread(as: format, options: options).frames()
    let bytes = Array(frames.joined())
    #expect(Set(stride(from: 0, to: bytes.count, by: 4).map { bytes[$0..<$0 + 4] }).count == limit)
    #expect(Set(frames.map { $0[..<(4 * 48 * 8)] }).count == 1 && frames[0] != frames[2])
  }

  @Test(arguments: OutputFormat.animated) func aLaterFrameCanBringColourAndAlpha(format: OutputFormat) throws
  {
    let text = """
      animate with frames = 3
      if frame == 0 then solid(#808080) else if frame == 1 then solid(#ff0000) else solid(transparent)
      """
    let frames = try Animation(text, on: Image(width: 16, height: 16)).reread(as: format).frames()
    #expect(frames.map { Array($0[..<4]) } == [[128, 128, 128, 255], [255, 0, 0, 255], Self.clear])
  }

  @Test(.enabled(if: OutputFormat.avif.isAvailable), arguments: [255, 99] as [UInt8])
  func aLossyAVIFHasExactAlphaAndOnlyIfAFrameNeedsIt(last: UInt8) throws {
    let original = try Animation(count: 3) { frame, x, y in
      speckle(x + frame, y).prefix(3) + [frame == 2 && x == 5 ? last : 255]
    }
    let bytes = try original.bytes(as: .avif, options: WriteOptions())
    #expect(try Animation(encoded: bytes).frames()[2][4 * 5 + 3] == last)
    #expect((bytes.firstRange(of: Array("auxiliary:alpha".utf8)) != nil) == (last < 255))
  }

  @Test(arguments: OutputFormat.animated) func theThreadsChangeNoByte(format: OutputFormat) throws {
    let animation = try Animation(
      "animate with frames = 7; twirl(angle: 300 * progress)", on: Image(.noise()))
    let files = try [1, 5].map { try RenderContext(threadCount: $0).encode(animation, as: format) }
    #expect(files[0] == files[1])
  }

  /// A frame that is taken back uncovers two others, with more colours between them than one frame can hold.
  @Test(.enabled(if: hasGIF)) func anEmptyRecipeKeepsEveryColourAndDelayOfAGIF() throws {
    func frame(top: UInt8, rows: UInt8, blue: UInt8, disposal: UInt8, delay: UInt8) -> [UInt8] {
      // With a code size of 7, each code is a byte, so long as the table is cleared (128) before it grows.
      let palette: [UInt8] = (0..<128).flatMap { [$0, 2 * $0, blue] }
      let codes: [UInt8] = (0..<128 * Int(rows)).flatMap { [2, 128, UInt8($0 % 128)] }
      let head: [UInt8] = [
        0x21, 0xF9, 4, disposal << 2, delay, 0, 0, 0, 0x2C, 0, 0, top, 0, 128, 0, rows, 0, 0x86,
      ]
      return Array([head, palette, [7], codes, [1, 129, 0]].joined())
    }
    var file: [UInt8] = Array("GIF89a".utf8) + [128, 0, 4, 0, 0, 0, 0]
    for row in 0..<UInt8(3) {
      file += frame(top: row, rows: 4 - row, blue: 50 * row, disposal: 1, delay: row)
    }
    file +=
      frame(top: 0, rows: 4, blue: 200, disposal: 3, delay: 7)
      + frame(top: 3, rows: 1, blue: 250, disposal: 1, delay: 150)
    let original = try Animation(encoded: file + [0x3B])
    let bytes = try original.applying(Recipe("")).bytes(as: .gif)
    #expect(try Animation(encoded: bytes).frames() == original.frames())
    #expect(bytes.dropLast().suffix(file.count - 13) == file.dropFirst(13))
  }

  @Test func sixteenBitsStay() throws {
    let animation = try Animation(
      "animate with frames = 2; if frame == 0 then it else flip(vertical)", on: Image(.noise(depth: .uint16)))
    let (read, context) = (try animation.reread(as: .png), RenderContext())
    #expect(
      try context.render(read.image(at: 1), depth: .uint16)
        == context.render(animation.image(at: 1), depth: .uint16))
  }

  @Test(.enabled(if: hasGIF)) func aGIFIsSlowedToWhatBrowsersShow() throws {
    let fast = try Animation("animate with frames = 3, fps = 100", on: Image(.noise()))
    #expect(try fast.reread(as: .gif).delays == [0.02, 0.02, 0.02])
  }
}
