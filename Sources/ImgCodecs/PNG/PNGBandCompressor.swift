import CCodecs
import ImgKernels
import ImgPixels

/// Filters and deflates bands of rows, on any thread.
struct PNGBandCompressor: Sendable {
  struct Band {
    /// From ``outputs``, with a few spare bytes after the data.
    let buffer: ByteBuffer
    let size: Int
    /// Of the filtered rows.
    let adler: UInt32
  }

  private enum Method {
    /// imgdsl's own coder, at an effort from 1 to 5.
    case own(effort: Int, filters: Bool)
    case zlib(level: Int, filters: Bool)
  }

  let outputs: BufferPool
  private let scratch: BufferPool
  private let raster: Raster
  private let loops: any CodecLoops
  /// The one that gives the fewest bytes is kept.
  private let methods: [Method]

  init(raster: Raster, rowsPerBand: Int, effort: Int, isIndexed: Bool = false, loops: any CodecLoops) {
    let size = min(rowsPerBand, raster.height) * (raster.bytesPerRow + 1)
    self.raster = raster
    self.loops = loops
    scratch = BufferPool(size: size + 32)
    outputs = BufferPool(size: 2 * size + 1024 + 64)
    let (level, own) = (max(effort, 6), Method.own(effort: min(effort, 5), filters: true))
    // Differences between indices seldom help, and the choice among repeats decides their size.
    let unfiltered = Method.own(effort: effort >= 3 ? 5 : effort, filters: false)
    methods =
      switch effort {
      case 0: [.zlib(level: 0, filters: false)]
      case 8... where isIndexed:
        [unfiltered, .zlib(level: level, filters: false), .zlib(level: level, filters: true)]
      case 6... where isIndexed: [unfiltered, .zlib(level: level, filters: false)]
      case _ where isIndexed: [unfiltered]
      case 8...: [own, .zlib(level: level, filters: true), .zlib(level: level, filters: false)]
      // zlib takes a moment on an icon, where its fixed codes can save much.
      case _ where effort >= 6 || raster.byteCount < 10_000: [own, .zlib(level: level, filters: true)]
      default: [own]
      }
  }

  func compress(_ chunk: RowChunk, leavingRoomFor headSize: Int) throws(FileProblem) -> Band {
    let filtered = try scratch.take()
    defer { scratch.giveBack(filtered) }
    var best = try compress(chunk, by: methods[0], in: filtered.start, headSize: headSize)
    for method in methods.dropFirst() {
      var other = try compress(chunk, by: method, in: filtered.start, headSize: headSize)
      if other.size < best.size { swap(&best, &other) }
      outputs.giveBack(other.buffer)
    }
    return best
  }

  private func compress(
    _ chunk: RowChunk, by method: Method, in filtered: UnsafeMutablePointer<UInt8>, headSize: Int
  ) throws(FileProblem) -> Band {
    let (buffer, count) = (try outputs.take(), chunk.rows.count * (raster.bytesPerRow + 1))
    let size: Int
    switch method {
    case .own(let effort, let filters):
      fill(filtered, from: chunk, filters: filters)
      size = loops.deflatePNGRows(
        filtered, count: count, rowSize: raster.bytesPerRow + 1, pixelSize: raster.bytesPerPixel,
        effort: effort,
        into: buffer.start + headSize)
    case .zlib(let level, let filters):
      fill(filtered, from: chunk, filters: filters)
      size = imgdsl_deflate_band(
        filtered, count, Int32(level), filters, buffer.start + headSize, 2 * count + 1024)
    }
    guard size >= 0 else { throw .outOfMemory }
    return Band(buffer: buffer, size: size, adler: imgdsl_adler32(filtered, count))
  }

  /// A band's first row is filtered without the row above, which belongs to another chunk.
  private func fill(_ filtered: UnsafeMutablePointer<UInt8>, from chunk: RowChunk, filters: Bool) {
    guard let pixels = chunk.bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
    let count = raster.bytesPerRow
    for index in 0..<chunk.rows.count {
      let (row, output) = (pixels + index * count, filtered + index * (count + 1))
      if filters {
        let above = index > 0 ? row - count : nil
        loops.filterPNGRow(row, above: above, count: count, pixelSize: raster.bytesPerPixel, into: output)
      } else {
        output[0] = 0
        (output + 1).update(from: row, count: count)
      }
    }
    (filtered + chunk.rows.count * (count + 1)).update(repeating: 0, count: 32)
  }
}
