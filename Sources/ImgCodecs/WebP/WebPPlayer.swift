import CCodecs
import ImgPixels

/// Plays an animated WebP through libwebp, which needs the whole file in memory.
final class WebPPlayer: FramePlayer {
  private let file: ByteBuffer
  private let raster: Raster
  private let player: OpaquePointer
  private var next = 0

  /// The raster has alpha.
  init(file: ByteBuffer, raster: Raster) throws(FileProblem) {
    guard
      let player = imgdsl_webp_player_open(file.start, file.count, Int32(raster.width), Int32(raster.height))
    else { throw WebPReader.invalid }
    (self.file, self.raster, self.player) = (file, raster, player)
  }

  deinit { imgdsl_webp_player_close(player) }

  func frame(at index: Int) throws -> ByteBuffer {
    let pixels = try ByteBuffer(count: raster.byteCount)
    while next <= index {
      guard let canvas = imgdsl_webp_player_next(player) else { throw WebPReader.invalid }
      if next == index { pixels.start.update(from: canvas, count: pixels.count) }
      next += 1
    }
    return pixels
  }
}
