import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs

@Suite struct AnimationReadingTests {
  private static let row = Raster(width: 6, height: 1, layout: .gray, sampleType: .uint8)

  /// A frame paints its number plus one, on all of its area if it hides all, and otherwise on every other pixel.
  private func paint(_ index: Int, _ frame: CanvasPlayer.Frame, on pixels: UnsafeMutablePointer<UInt8>) {
    for x in frame.area.columns where frame.hidesAll || (x + index).isMultiple(of: 2) {
      pixels[x] = UInt8(index + 1)
    }
  }

  private func randomFrames(_ generator: inout SeededGenerator) -> [CanvasPlayer.Frame] {
    (0..<12).map { _ in
      let isWhole = Int.random(in: 0..<3, using: &generator) == 0
      let left = isWhole ? 0 : Int.random(in: 0..<4, using: &generator)
      let disposals: [CanvasPlayer.Disposal] = [.keep, .clear, .restore]
      return CanvasPlayer.Frame(
        area: PixelRect(x: left, y: 0, width: isWhole ? 6 : 3, height: 1),
        disposal: disposals[Int.random(in: 0..<3, using: &generator)],
        hidesAll: isWhole && Bool.random(using: &generator))
    }
  }

  @Test func anyFramesInOrderAreThoseOfAPlainPlayer() throws {
    var generator = SeededGenerator(seed: 19)
    for _ in 0..<300 {
      let frames = randomFrames(&generator)
      var (canvas, expected) = ([UInt8](repeating: 0, count: 6), [[UInt8]]())
      for (index, frame) in frames.enumerated() {
        let before = canvas
        paint(index, frame, on: &canvas)
        expected.append(canvas)
        if frame.disposal == .restore { canvas = before }
        if frame.disposal == .clear { for x in frame.area.columns { canvas[x] = 0 } }
      }
      var drawn: [Int] = []
      let player = CanvasPlayer(raster: Self.row, frames: frames) { index, canvas in
        drawn.append(index)
        paint(index, frames[index], on: canvas.start)
      }
      let wanted = frames.indices.filter { _ in Bool.random(using: &generator) }
      let shown = try wanted.map(player.frame(at:))
      #expect(shown.map { Array($0.bytes) } == wanted.map { expected[$0] })
      #expect(drawn.count == Set(drawn).count, "no frame is drawn twice")
    }
  }

  private final class CountingDecoder: ImageDecoder, FramePlayer, @unchecked Sendable {
    let header = ImageHeader(raster: AnimationReadingTests.row, bitsPerSample: 8)
    private(set) var passCount = 0

    func makeReader(_ job: DecodingJob) throws -> any RowReader { throw FileProblem.changed }
    func frame(at index: Int) throws -> ByteBuffer {
      try ByteBuffer([UInt8](repeating: UInt8(index), count: 6))
    }

    func makePlayer(_ job: DecodingJob) -> any FramePlayer {
      passCount += 1
      return self
    }
  }

  @Test(
    arguments: [
      (Array(0..<50), 1), (Array((0..<50).reversed()), 2), (Array(0..<50) + Array(0..<50) + Array(0..<50), 2),
    ] as [([Int], Int)])
  func aReelPassesOverItsFileOnceOrTwice(order: [Int], passCount: Int) throws {
    let decoder = CountingDecoder()
    let (reel, job) = (Reel(decoder), DecodingJob(part: decoder.wholePicture, warn: { _ in }))
    #expect(try order.map { Int(try reel.frame(at: $0, job: job).bytes[0]) } == order)
    #expect(decoder.passCount == passCount)
  }

  @Test(.enabled(if: ImageFormat.gif.isBuiltIn), arguments: [(nil, 1), (0, 0), (2, 3)] as [(UInt8?, Int)])
  func aGIFCountsThePlaysAfterTheFirst(repeats: UInt8?, plays: Int) throws {
    let loop: [UInt8] = repeats.map { "!\u{FF}\u{B}NETSCAPE2.0".latin1 + [3, 1, $0, 0, 0] } ?? []
    let firstDelay: [UInt8] = [0x21, 0xF9, 4, 0, 44, 1, 0, 0]
    let frames = [GIFTestFrame(rows: ["0"]), GIFTestFrame(rows: ["1"])]
    let file = try ImageFile(
      bytes: makeGIF(width: 1, height: 1, before: loop + firstDelay, frames), options: .inspection)
    #expect(file.timeline?.loopCount == plays)
    #expect(file.timeline?.delays.map(\.seconds) == [3, 0.1])
    #expect(try Picture(file.frame(at: 1).source).bytes == [0, 255, 0])
  }

  @Test(arguments: [ImageFormat.avif, .jpegXL].filter(\.isBuiltIn))
  func onePassGivesTheFramesThatOpeningEachDoes(format: ImageFormat) throws {
    let path = "\(Repository.root)/Tests/Formats/quarters-flipping.\(format.name)"
    let whole = try ImageFile(path: path, options: .inspection)
    let frames = try (0..<2).map { try Picture(whole.frame(at: $0).source).bytes }
    #expect(whole.timeline?.frameCount == 2 && frames[0] != frames[1])
    #expect(try Picture(ImageFile(path: path, options: .init(frame: 1)).source).bytes == frames[1])
  }

  @Test(.enabled(if: ImageFormat.gif.isBuiltIn)) func framesThatReachPastThePictureCountInFull() throws {
    let frames = [GIFTestFrame(rows: ["0"]), GIFTestFrame(rows: ["1"], size: (60_000, 60_000))]
    let file = try ImageFile(bytes: makeGIF(width: 1, height: 1, frames), options: .inspection)
    let error = #expect(throws: FileError.self) { try file.checkLength(maxPixels: 1_000_000) }
    #expect(
      error?.problem == .tooManyPixelsInAll(frameCount: 2, width: 60_000, height: 60_000, limit: 1_000_000))
  }
}
