import ImgPixels
import Testing

@testable import ImgCodecs

@Suite(.enabled(if: ImageFormat.gif.isBuiltIn)) struct GIFTests {
  private typealias Frame = GIFTestFrame

  /// The rows as the initials of their colours, with a dot for transparency.
  private func shown(_ file: [UInt8], frame: Int? = nil) throws -> [String] {
    let names: [[UInt8]: String] = [
      [255, 0, 0, 255]: "r", [0, 255, 0, 255]: "g", [0, 0, 255, 255]: "b", [255, 255, 255, 255]: "w",
      [0, 0, 0, 0]: ".",
    ]
    let picture = try Picture(decoding: file, options: .init(frame: frame))
    let letters = picture.colors.map { names[$0] ?? "?" }
    let width = picture.raster.width
    return stride(from: 0, to: letters.count, by: width).map { letters[$0..<$0 + width].joined() }
  }

  @Test func aStillHasAlphaOnlyIfItCanBeTransparent() throws {
    var file = makeGIF(width: 2, height: 2, [Frame(rows: ["01", "23"])])
    file[4] = UInt8(ascii: "7")
    #expect(try shown(file) == ["rg", "bw"])
    #expect(try ImageFile(bytes: file).raster.layout == .rgb)
    #expect(try ImageFile(bytes: file).source.readerByteCount == 0)
    #expect(try shown(makeGIF(width: 2, height: 1, [Frame(rows: ["01"], transparentIndex: 1)])) == ["r."])
    #expect(try shown(makeGIF(width: 2, height: 1, [Frame(rows: ["09"], transparentIndex: 9)])) == ["r."])
    #expect(try shown(makeGIF(width: 3, height: 2, [Frame(rows: ["2"], x: 1, y: 1)])) == ["...", ".b."])
  }

  @Test func interlacedRowsComeInFourPasses() throws {
    // The rows are stored in the order 0, 8, 4, 2, 6, 1, 3, 5, 7.
    let frame = Frame(rows: ["0", "1", "2", "3", "0", "1", "1", "2", "3"], isInterlaced: true)
    #expect(try shown(makeGIF(width: 1, height: 9, [frame])).joined() == "rgwgbbrwg")
    #expect(
      try shown(makeGIF(width: 1, height: 2, [Frame(rows: ["0", "1"], isInterlaced: true)])) == ["r", "g"])
  }

  @Test func aFramesOwnPaletteIsForItAlone() throws {
    let own: [UInt8] = [0, 0, 255] + [UInt8](repeating: 9, count: 9)
    let file = makeGIF(width: 2, height: 1, [Frame(rows: ["00"], palette: own), Frame(rows: ["0"])])
    #expect(try shown(file, frame: 1) == ["rb"])
    #expect(try ImageFile(bytes: file, options: .init(frame: 1)).raster.layout == .rgb)
  }

  @Test func theFirstFrameWidensTheScreenAndLaterOnesAreCut() throws {
    #expect(try shown(makeGIF(width: 0, height: 0, [Frame(rows: ["01"])])) == ["rg"])
    let frames = [
      Frame(rows: ["00", "00"], x: 1), Frame(rows: ["12", "33"], x: 2, y: 1), Frame(rows: ["3"], x: 9),
    ]
    #expect(try shown(makeGIF(width: 2, height: 1, frames), frame: 2) == [".rr", ".rg"])
  }

  @Test(arguments: [(0, "rgb"), (1, "rgb"), (2, "r.b"), (3, "rrb"), (4, "rrb"), (7, "rgb")])
  func disposalIsAsInABrowser(disposal: UInt8, last: String) throws {
    let frames = [
      Frame(rows: ["000"]), Frame(rows: ["1"], x: 1, disposal: disposal),
      Frame(rows: ["332"], transparentIndex: 3),
    ]
    let file = makeGIF(width: 3, height: 1, frames)
    #expect(try (0..<3).flatMap { try shown(file, frame: $0) } == ["rrr", "rgr", last])
    #expect(problem { try ImageFile(bytes: file) } == .isAnimation(frameCount: 3))
  }

  @Test(arguments: [2, 3] as [UInt8])
  func aFirstFrameThatIsDisposedOfLeavesNothing(disposal: UInt8) throws {
    let file = makeGIF(width: 2, height: 1, [Frame(rows: ["00"], disposal: disposal), Frame(rows: ["1"])])
    #expect(try shown(file, frame: 1) == ["g."])
  }

  @Test func onlyTheFramesThatShowAreDecoded() throws {
    let file = makeGIF(width: 2, height: 1, [Frame(rows: ["0"], size: (2, 1)), Frame(rows: ["12"])])
    #expect(try ImageFile(bytes: file, options: .inspection).frameCount == 2)
    #expect(try shown(file, frame: 1) == ["gb"])
    #expect(
      problem { try shown(file, frame: 0) }
        == .damaged(.gif, cause: "its image data ends before the last pixel"))
  }

  @Test func endlessDrawingIsRefusedOnOpening() throws {
    let huge = Frame(rows: ["0"], x: 1, size: (65_535, 65_535))
    let file = makeGIF(width: 2, height: 1, [Frame(rows: ["00"]), huge])
    #expect(try shown(file, frame: 0) == ["rr"])
    #expect(
      problem { try ImageFile(bytes: file, options: .init(frame: 1)) }?.description.contains("drawing")
        == true)
    let frames = Array(repeatElement(Frame(rows: ["0"]).bytes, count: GIFStructure.frameLimit + 1).joined())
    #expect(
      problem { try ImageFile(bytes: makeGIF(width: 1, height: 1, before: frames, []), options: .inspection) }
        == .unsupported(.gif, feature: "more than 100000 frames"))
  }

  @Test func damageIsAnErrorOnlyIfPixelsAreLost() throws {
    let file = makeGIF(width: 2, height: 1, [Frame(rows: ["01"], transparentIndex: 3)])
    let open = Array(file.dropLast())
    for harmless in [open, open + [0, 0x3B], open + "!\u{FE}\u{9}cut".latin1, open + "junk".latin1] {
      #expect(try shown(harmless) == ["rg"])
      #expect(try decoded(harmless).warnings.count == 1)
    }
    for length in 6..<open.count {
      #expect(problem { try decoded(Array(file[..<length])) } == .cutOff(.gif), "\(length)")
    }
    let second = Frame(rows: ["2"], disposal: 1).bytes
    #expect(problem { try decoded(open + second[..<8]) } == .cutOff(.gif))
    #expect(problem { try decoded(open + [0x22] + second.dropFirst() + [0x3B]) } != nil)
    #expect(problem { try decoded(makeGIF(width: 1, height: 1, [Frame(rows: ["4"])])) } != nil)
    #expect(problem { try decoded(makeGIF(width: 1, height: 1, [])) } != nil)
  }

  @Test func aProfileIsRead() throws {
    let profile = Profiles.displayP3
    var block = "!\u{FF}\u{B}ICCRGBG1012".latin1
    for start in stride(from: 0, to: profile.count, by: 255) {
      let part = profile[start...].prefix(255)
      block += [UInt8(part.count)] + part
    }
    let file = makeGIF(width: 1, height: 1, before: block + [0], [Frame(rows: ["0"])])
    #expect(try ImageFile(bytes: file).colorProfile.tags.iccProfile == profile)
  }

  @Test func xmpIsWrittenAndRead() throws {
    var metadata = ImageMetadata()
    metadata.xmp = Array("<x:xmpmeta>\(String(repeating: "é", count: 300))</x:xmpmeta>".utf8)
    #expect(try ImageFile(bytes: makeFile(.gif, metadata: metadata)).metadata.xmp == metadata.xmp)
  }

  @Test func alphaIsRoundedAtAHalf() throws {
    let bytes: [UInt8] = [255, 0, 0, 0, 255, 0, 0, 127, 0, 255, 0, 128, 0, 0, 255, 255]
    let picture = Picture(
      raster: Raster(width: 4, height: 1, layout: .rgba, sampleType: .uint8), bytes: bytes)
    #expect(try shown(picture.encoded(as: .gif)) == ["..gb"])
  }

  @Test(arguments: [1, 2, 3, 17, 256])
  func aPictureWithFewColorsIsKept(count: Int) throws {
    var picture = Picture(width: 300, height: 40)
    picture.bytes = (0..<12_000).flatMap { pixel -> [UInt8] in
      let level = UInt8((pixel * pixel / 7 + pixel) % count)
      return [level, 255 - level, 3]
    }
    #expect(try Picture(decoding: picture.encoded(as: .gif)) == picture)
  }
}
