import ImgPixels

/// Holds an 8-bit picture until all of its colours are known, and then gives it as a palette and rows of indices.
final class IndexedPicture {
  private let job: EncodingJob
  private let pixels: ByteBuffer
  private var histogram = ColorHistogram()

  init(_ job: EncodingJob) throws(FileProblem) {
    self.job = job
    pixels = try ByteBuffer(count: job.raster.byteCount)
  }

  /// Call it for each chunk, from the top.
  func append(_ chunk: RowChunk) {
    let start = pixels.start + chunk.rows.lowerBound * job.raster.bytesPerRow
    UnsafeMutableRawBufferPointer(start: start, count: chunk.bytes.count)
      .copyMemory(from: UnsafeRawBufferPointer(chunk.bytes))
    histogram.add(PixelRun(start, count: chunk.rows.count * job.raster.width, layout: job.raster.layout))
  }

  func choosePalette() -> ColorPalette {
    ColorPalette(for: histogram, maximumCount: job.maximumColors ?? ColorPalette.countRange.upperBound)
  }

  /// Gives `body` the number and the indices of each row, from the top. It may overwrite them.
  func forEachRow(in palette: ColorPalette, _ body: (Int, UnsafeMutablePointer<UInt8>) throws -> Void) throws
  {
    let raster = job.raster
    let indices = try ByteBuffer(count: raster.width)
    defer { withExtendedLifetime(indices) {} }
    var mapper = PaletteMapper(palette, width: raster.width, dithers: job.diffusesError)
    for y in 0..<raster.height {
      let row = PixelRun(pixels.start + y * raster.bytesPerRow, count: raster.width, layout: raster.layout)
      mapper.map(row, into: indices.start)
      try body(y, indices.start)
    }
  }
}

extension ColorPalette {
  /// Red, green and blue for each colour, as files store them.
  var rgbBytes: [UInt8] { colors.flatMap { [$0.x, $0.y, $0.z] } }
}
