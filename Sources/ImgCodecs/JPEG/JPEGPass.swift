import CCodecs
import ImgPixels

/// libjpeg on its way down a file, from the top or from an entrance. It is for one thread at a time.
final class JPEGPass: @unchecked Sendable {
  /// What every pass of one reader gives.
  struct Rows: Sendable {
    let file: JPEGDecoder
    let part: PicturePart
    let region: PixelRect

    var byteCount: Int { part.width * file.header.colorCount }
    var shrink: Int { Int(part.pixelSize.x) }
  }

  /// libjpeg enlarges colour as at a picture's edge where it crops, so it crops this far from what is needed.
  private static let cropMargin: Int = 16

  private(set) var nextRow = 0
  private let rows: Rows
  private let handle: JPEGHandle
  private let leadIn: ByteBuffer?
  private var left = 0

  /// - Parameter verifiedEnd: Where the scans end, if ``JPEGVerifier`` has found them whole.
  init(_ rows: Rows, verifiedEnd: Int? = nil, from start: (entrance: JPEGEntrance, layout: JPEGLayout)? = nil)
    throws(FileProblem)
  {
    (self.rows, handle) = (rows, try JPEGHandle())
    let part = rows.part
    var raster = rows.file.header.raster
    if let (entrance, layout) = start {
      let bytes = try ByteBuffer(entrance.bytes)
      leadIn = bytes
      imgdsl_jpeg_enter(
        handle.pointer, bytes.start, bytes.count, entrance.offset, Int32(entrance.restartShift))
      raster.height -= entrance.firstUnitRow * layout.unitHeight
      nextRow = entrance.firstUnitRow * layout.unitHeight / rows.shrink
    } else {
      leadIn = nil
    }
    let facts = try handle.readHeader(of: rows.file.source, verifiedEnd: verifiedEnd)
    guard Raster(facts) == raster, facts.channels == rows.file.header.colorCount else { throw .changed }
    try ImageFormat.jpeg.check(
      imgdsl_jpeg_start_reading(
        handle.pointer, Int32(rows.shrink), part.width, part.height - nextRow, facts.channels))
    let columns = rows.region.outset(by: Self.cropMargin).intersection(part.whole)
    guard columns.width < part.width else { return }
    left = columns.minX
    try ImageFormat.jpeg.check(imgdsl_jpeg_crop(handle.pointer, &left, columns.width))
  }

  func read(_ count: Int, into destination: UnsafeMutablePointer<UInt8>) throws(FileProblem) {
    let first = destination + left * rows.file.header.colorCount
    try ImageFormat.jpeg.check(imgdsl_jpeg_read_rows(handle.pointer, first, count, rows.byteCount))
    nextRow += count
  }

  func skip(to row: Int) throws(FileProblem) {
    guard nextRow < row else { return }
    let scratch = try ByteBuffer(count: rows.byteCount)
    while nextRow < row { try read(1, into: scratch.start) }
    withExtendedLifetime(scratch) {}
  }

  func finish() throws(FileProblem) {
    try skip(to: rows.part.height)
    try ImageFormat.jpeg.check(imgdsl_jpeg_finish_reading(handle.pointer))
  }
}
