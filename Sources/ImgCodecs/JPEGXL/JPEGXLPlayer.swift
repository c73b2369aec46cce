import CCodecs
import ImgPixels

/// One pass of libjxl over a file, which may have just one frame.
final class JPEGXLPlayer: FramePlayer {
  private let file: ByteBuffer
  private let raster: Raster
  private let color: JPEGXLColor?
  private let player: OpaquePointer
  private var next = 0

  /// - Parameter color: What libjxl is to give, where it would not give the file's own colour space.
  init(file: ByteBuffer, raster: Raster, color: JPEGXLColor?, threadCount: Int) throws(FileProblem) {
    guard let player = imgdsl_jxl_player_open(file.start, file.count, color != nil, Int32(threadCount)) else {
      throw .outOfMemory
    }
    (self.file, self.raster, self.color, self.player) = (file, raster, color, player)
  }

  deinit { imgdsl_jxl_player_close(player) }

  func frame(at index: Int) throws -> ByteBuffer {
    let pixels = try ByteBuffer(count: raster.byteCount)
    try ImageFormat.jpegXL.check(
      imgdsl_jxl_player_next(
        player, index - next, color?.numbers ?? imgdsl_jxl_color(), imgdsl_samples(pixels, raster: raster)))
    next = index + 1
    return pixels
  }

  /// Where the last frame that it gave ends. It gives no more after that.
  func finish() -> Int { file.count - imgdsl_jxl_player_release(player) }
}
