import ImgPixels

/// Writes an icon in each of the usual sizes that the picture is large enough for. It holds only those pictures.
final class ICOEncoder: ImageEncoder {
  private static let sides: [Int] = [16, 32, 48, 256]

  let rowsPerChunk: Int
  private let raster: Raster
  private let scalers: [IconScaler]
  private var sums: [[Double]]

  init(_ job: EncodingJob) {
    let longest = max(job.raster.width, job.raster.height)
    let sides = Self.sides.filter { $0 <= longest }
    raster = job.raster
    rowsPerChunk = job.rowsPerChunk()
    scalers = (sides.isEmpty ? [longest] : sides).map { IconScaler(side: $0, source: job.raster) }
    sums = scalers.map(\.blank)
  }

  func start(_ output: ByteOutput) {}

  func prepare(_ chunk: RowChunk) -> (ByteOutput) throws -> Void {
    var narrowed = [[Double]](repeating: [], count: scalers.count)
    for start in stride(from: 0, to: chunk.bytes.count, by: raster.bytesPerRow) {
      let row = UnsafeMutableRawBufferPointer(rebasing: chunk.bytes[start..<start + raster.bytesPerRow])
      let light = IconScaler.light(of: row, layout: raster.layout)
      for (index, scaler) in scalers.enumerated() { scaler.narrow(light, onto: &narrowed[index]) }
    }
    return { [self] _ in
      for (index, scaler) in scalers.enumerated() {
        scaler.add(narrowed[index], sourceRows: chunk.rows, to: &sums[index])
      }
    }
  }

  func finish(_ output: ByteOutput) throws {
    var (directory, pictures) = ([UInt8](littleEndian: 0, 1, scalers.count, size: 2), [UInt8]())
    let start = IconDirectory.headerSize + scalers.count * IconDirectory.entrySize
    for (scaler, sums) in zip(scalers, sums) {
      let (side, pixels) = (scaler.side, scaler.pixels(from: sums))
      // Windows XP reads no PNG picture, and has no use for the largest size.
      let picture = side == 256 ? try Self.png(pixels, side: side) : Self.bitmap(pixels, side: side)
      directory += [UInt8](littleEndian: side, side, 0, 0, size: 1) + [UInt8](littleEndian: 1, 32, size: 2)
      directory += [UInt8](littleEndian: picture.count, start + pictures.count, size: 4)
      pictures += picture
    }
    try output.write(directory + pictures)
  }

  private static func png(_ pixels: [UInt8], side: Int) throws -> [UInt8] {
    let raster = Raster(width: side, height: side, layout: .rgba, sampleType: .uint8)
    let writer = try ImageWriter(to: .memory, format: .png, raster: raster)
    var pixels = pixels
    try pixels.withUnsafeMutableBytes { all in
      for top in stride(from: 0, to: side, by: writer.rowsPerChunk) {
        let rest = UnsafeMutableRawBufferPointer(rebasing: all[(top * raster.bytesPerRow)...])
        try writer.prepare(RowChunk(rows: top..<min(side, top + writer.rowsPerChunk), bytes: rest))()
      }
    }
    try writer.commit()
    return writer.bytes
  }

  /// The mask is for programs that know no alpha.
  private static func bitmap(_ pixels: [UInt8], side: Int) -> [UInt8] {
    let maskStride = (side + 31) / 32 * 4
    var (colors, mask) = ([UInt8](), [UInt8](repeating: 0, count: side * maskStride))
    for row in 0..<side {
      for x in 0..<side {
        let index = 4 * ((side - 1 - row) * side + x)
        colors += [pixels[index + 2], pixels[index + 1], pixels[index], pixels[index + 3]]
        if pixels[index + 3] == 0 { mask[row * maskStride + x / 8] |= 0x80 >> (x % 8) }
      }
    }
    let header = BMPEncoder.header(
      size: DIBHeader.firstVersionSize, width: side, height: 2 * side, bitsPerPixel: 32,
      byteCount: colors.count + mask.count)
    return header + colors + mask
  }
}
