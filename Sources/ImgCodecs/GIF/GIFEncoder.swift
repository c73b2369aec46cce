import ImgPixels

/// Writes still GIF files through giflib. The palette can be chosen only once the whole picture is there.
final class GIFEncoder: ImageEncoder {
  let rowsPerChunk: Int
  private let job: EncodingJob
  private let picture: IndexedPicture

  init(_ job: EncodingJob) throws {
    self.job = job
    rowsPerChunk = job.rowsPerChunk()
    picture = try IndexedPicture(job)
  }

  func start(_ output: ByteOutput) {}

  func prepare(_ chunk: RowChunk) -> (ByteOutput) throws -> Void {
    if job.raster.layout.hasAlpha { IndexedRows.roundAlpha(chunk.bytes) }
    return { [picture] _ in picture.append(chunk) }
  }

  func finish(_ output: ByteOutput) throws {
    let palette = picture.choosePalette()
    let file = try GIFCompressor(
      width: job.raster.width, height: job.raster.height, palette: GIFPalette(palette.colors))
    file.pending += GIFBlocks.metadata(job.metadata)
    // A graphic control extension that makes the first colour transparent.
    if palette.colors[0].w == 0 { file.pending += [0x21, 0xF9, 4, 1, 0, 0, 0, 0] }
    try file.startFrame()
    try picture.forEachRow(in: palette) { _, indices in
      try file.write(row: indices)
      guard file.pending.count >= 1 << 16 else { return }
      try output.write(file.pending)
      file.pending.removeAll(keepingCapacity: true)
    }
    file.close()
    try output.write(file.pending)
  }
}
