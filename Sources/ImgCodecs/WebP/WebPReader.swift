import CCodecs
import ImgPixels

/// Decodes a still WebP picture only as far as its rows are asked for, so that the render need not wait for the last.
final class WebPReader: RowReader {
  /// libwebp's two threads wait for each other after every step, so a file takes only so many.
  private static let stepCount: Int = 24

  private let file: ByteBuffer
  private let pixels: ByteBuffer
  private let raster: Raster
  private let decoder: OpaquePointer
  private var givenByteCount = 0
  private var readyRowCount = 0
  private var isDone = false
  private var nextRow = 0

  static var invalid: FileProblem { .damaged(.webp, cause: "its image data is invalid") }

  init(file: ByteBuffer, pixels: ByteBuffer, raster: Raster, usesThreads: Bool) throws(FileProblem) {
    guard
      let decoder = imgdsl_webp_open(
        file.start, file.count, usesThreads, imgdsl_webp_pixels(pixels, raster: raster))
    else {
      throw Self.invalid
    }
    (self.file, self.pixels, self.raster, self.decoder) = (file, pixels, raster, decoder)
  }

  deinit { imgdsl_webp_close(decoder) }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    while readyRowCount < nextRow + count { try step() }
    destination.copyMemory(
      from: pixels.start + nextRow * raster.bytesPerRow, byteCount: count * raster.bytesPerRow)
    nextRow += count
  }

  func finish() throws {
    while !isDone { try step() }
  }

  private func step() throws(FileProblem) {
    guard givenByteCount < file.count else { throw Self.invalid }
    givenByteCount = min(givenByteCount + max(file.count / Self.stepCount, 1 << 15), file.count)
    readyRowCount = imgdsl_webp_decode(decoder, file.start, givenByteCount, &isDone)
    guard readyRowCount >= 0 else { throw Self.invalid }
  }
}
