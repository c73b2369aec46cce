import CCodecs
import ImgPixels

/// A picture that a library decoded whole, with what keeps its memory alive.
struct LibraryPixels {
  private(set) var rows: SampleRows
  private let owner: AnyObject

  init(_ samples: imgdsl_samples, owner: AnyObject, format: ImageFormat) throws(FileProblem) {
    guard let start = samples.start, (8...16).contains(samples.bits), min(samples.width, samples.height) > 0,
      samples.stride >= samples.width * Int(samples.channels) * (samples.bits > 8 ? 2 : 1)
    else { throw .unexpectedSize(format) }
    rows = SampleRows(
      start: start, width: samples.width, height: samples.height, bytesPerRow: samples.stride,
      channelCount: Int(samples.channels), bits: Int(samples.bits))
    self.owner = owner
  }

  /// Memory for a library to fill.
  init(width: Int, height: Int, channelCount: Int, bits: Int) throws(FileProblem) {
    let bytesPerRow = width * channelCount * (bits > 8 ? 2 : 1)
    let buffer = try ByteBuffer(count: height * bytesPerRow)
    rows = SampleRows(
      start: buffer.start, width: width, height: height, bytesPerRow: bytesPerRow, channelCount: channelCount,
      bits: bits)
    owner = buffer
  }

  /// For a shim. It is valid while this value lives.
  var samples: imgdsl_samples {
    imgdsl_samples(
      start: rows.start.assumingMemoryBound(to: UInt8.self), width: rows.width, height: rows.height,
      stride: rows.bytesPerRow, channels: Int32(rows.channelCount), bits: Int32(rows.bits))
  }

  mutating func crop(to area: PixelRect) {
    precondition(area.minX >= 0 && area.minY >= 0 && area.maxX <= rows.width && area.maxY <= rows.height)
    rows = rows.cropped(to: area)
  }

  func averaged(across: Int, down: Int) throws(FileProblem) -> LibraryPixels {
    let smaller = try LibraryPixels(
      width: rows.width.dividedRoundingUp(by: across), height: rows.height.dividedRoundingUp(by: down),
      channelCount: rows.channelCount, bits: rows.bits)
    withExtendedLifetime(owner) { rows.average(across: across, down: down, into: smaller.rows) }
    return smaller
  }

  func makeReader(layout: ChannelLayout, isPremultiplied: Bool = false) -> any RowReader {
    Reader(self, layout: layout, isPremultiplied: isPremultiplied)
  }

  private final class Reader: RowReader {
    private let pixels: LibraryPixels
    private let layout: ChannelLayout
    private let isPremultiplied: Bool
    private var nextRow = 0

    init(_ pixels: LibraryPixels, layout: ChannelLayout, isPremultiplied: Bool) {
      (self.pixels, self.layout, self.isPremultiplied) = (pixels, layout, isPremultiplied)
    }

    func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) {
      let rows = pixels.rows
      let bytesPerRow = rows.width * rows.bytesPerPixel / rows.channelCount * layout.count
      for index in 0..<count {
        rows.copy(
          row: nextRow + index, as: layout, isPremultiplied: isPremultiplied,
          to: destination + index * bytesPerRow)
      }
      nextRow += count
    }

    func finish() {}
  }
}

extension FileProblem {
  static func unexpectedSize(_ format: ImageFormat) -> FileProblem {
    .damaged(format, cause: String(cString: imgdsl_unexpected_size))
  }
}
