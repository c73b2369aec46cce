import ImgPixels
import ImgSystem

/// Gives an animation's frames to any thread. Asking for them in order decodes each once.
final class Reel: Sendable {
  private struct State: @unchecked Sendable {
    var player: (any FramePlayer)?
    var next = 0
    /// The newest is last.
    var kept: [(index: Int, pixels: ByteBuffer)] = []
    var keptLimit = 2
  }

  /// What is kept once someone has gone back, as a loop or a slider does.
  private static let keptBytes: Int = 64 << 20
  private static let mostKept: Int = 1024

  let decoder: any ImageDecoder
  private let state = Locked(State())

  init(_ decoder: any ImageDecoder) { self.decoder = decoder }

  func frame(at index: Int, job: DecodingJob) throws -> ByteBuffer {
    try state.withLock { state in
      if let known = state.kept.last(where: { $0.index == index }) { return known.pixels }
      var first = index
      if index < state.next {
        state.keptLimit = (Self.keptBytes / decoder.header.raster.byteCount).clamped(to: 2...Self.mostKept)
        // Whoever goes back may go on backwards, and each return costs a pass from the start.
        (state.player, first) = (nil, max(index + 1 - state.keptLimit, 0))
      }
      // A player that has failed is not used again.
      let player = try state.player.take() ?? decoder.makePlayer(job)
      for wanted in first...index {
        state.kept.append((wanted, try player.frame(at: wanted)))
        state.kept.removeFirst(max(state.kept.count - state.keptLimit, 0))
      }
      (state.player, state.next) = (player, index + 1)
      return state.kept[state.kept.count - 1].pixels
    }
  }
}

/// One frame of a reel, as if it were a file's only picture.
struct ReelFrame: ImageDecoder {
  let reel: Reel
  let index: Int
  private let held = Locked<ByteBuffer?>(nil)

  init(reel: Reel, index: Int) { (self.reel, self.index) = (reel, index) }

  var header: ImageHeader { reel.decoder.header }

  func readerByteCount(for part: PicturePart) -> Int {
    max(reel.decoder.readerByteCount(for: part), 2 * header.raster.byteCount)
  }

  func preload(_ job: DecodingJob) throws {
    try held.withLock { $0 = try $0 ?? reel.frame(at: index, job: job) }
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    BufferedReader(
      pixels: try held.withLock { $0 } ?? reel.frame(at: index, job: job),
      bytesPerRow: header.raster.bytesPerRow)
  }
}
