import CCodecs
import ImgPixels

/// Reads a TIFF page by rows where it can, and by bands of tiles or planes where it must.
final class TIFFReader: RowReader {
  private let handle: TIFFHandle
  private let layout: TIFFLayout
  /// A decoded row, or a decoded block of each plane.
  private let decoded: ByteBuffer
  private let band: ByteBuffer
  private var nextRow = 0

  init(_ handle: TIFFHandle, layout: TIFFLayout) throws(FileProblem) {
    self.handle = handle
    self.layout = layout
    let sizes = Self.bufferSizes(for: layout)
    decoded = try ByteBuffer(count: sizes.decoded, zeroed: true)
    band = try ByteBuffer(count: sizes.band)
  }

  static func bufferSizes(for layout: TIFFLayout) -> (decoded: Int, band: Int) {
    guard layout.needsBands else { return (layout.blockRowSize, 0) }
    let planeCount = layout.isPlanar ? layout.samplesPerPixel : 1
    return (planeCount * layout.blockHeight * layout.blockRowSize, layout.blockHeight * layout.bytesPerRow)
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    let rowSize = layout.bytesPerRow
    let isSwapped = handle.page.is_byte_swapped && layout.bits > 8
    var done = 0
    while done < count {
      let (target, rowInBlock) = (destination + done * rowSize, nextRow % layout.blockHeight)
      var step = min(count - done, layout.blockHeight - rowInBlock)
      if layout.needsBands {
        if rowInBlock == 0 { try decodeBand() }
        target.copyMemory(from: band.start + rowInBlock * rowSize, byteCount: step * rowSize)
      } else if layout.isRaw, layout.matchesRaster, !isSwapped {
        try readStrip(from: rowInBlock * rowSize, count: step * rowSize, into: target)
      } else {
        try ImageFormat.tiff.check(
          imgdsl_tiff_read_row(handle.pointer, UInt32(nextRow), decoded.start, decoded.count))
        layout.convert(decoded.start, planeSize: 0, count: layout.raster.width, into: target)
        step = 1
      }
      (done, nextRow) = (done + step, nextRow + step)
    }
  }

  func finish() {}

  /// Goes from the file to the destination in one copy.
  private func readStrip(from start: Int, count: Int, into target: UnsafeMutableRawPointer)
    throws(FileProblem)
  {
    var (offset, size): (UInt64, UInt64) = (0, 0)
    imgdsl_tiff_locate_strip(handle.pointer, UInt32(nextRow / layout.blockHeight), &offset, &size)
    guard offset > 0, offset < handle.source.count, size >= start + count,
      try handle.source.read(at: Int(offset) + start, count: count, into: target) == count
    else { throw .cutOff(.tiff) }
  }

  private func decodeBand() throws(FileProblem) {
    let raster = layout.raster
    let across = raster.width.dividedRoundingUp(by: layout.blockWidth)
    let down = raster.height.dividedRoundingUp(by: layout.blockHeight)
    let rowCount = min(layout.blockHeight, raster.height - nextRow)
    let planeSize = rowCount * layout.blockRowSize
    for column in 0..<across {
      for plane in 0..<(layout.isPlanar ? layout.samplesPerPixel : 1) {
        let index = UInt32(clamping: (plane * down + nextRow / layout.blockHeight) * across + column)
        try ImageFormat.tiff.check(
          imgdsl_tiff_read_block(handle.pointer, index, decoded.start + plane * planeSize, planeSize))
      }
      let left = column * layout.blockWidth
      for row in 0..<rowCount {
        layout.convert(
          decoded.start + row * layout.blockRowSize, planeSize: planeSize,
          count: min(layout.blockWidth, raster.width - left),
          into: band.start + row * layout.bytesPerRow + left * layout.bytesPerPixel)
      }
    }
  }
}
