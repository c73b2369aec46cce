import ImgPixels

/// Writes animated PNG files. The first frame is also the picture that other readers show.
final class PNGAnimationEncoder: AnimationEncoder {
  private let job: AnimationJob
  private let delays: [FrameDelay]
  private let palette: ColorPalette?
  private var indices: SteadyIndices?
  private var sequenceNumber = 0
  private let body = Spool(memoryLimit: 1 << 20)

  init(_ job: AnimationJob) {
    let picture = job.picture
    self.job = job
    delays = Self.delays(of: job)
    palette = job.histogram.map { ColorPalette(for: $0, maximumCount: picture.maximumColors ?? 256) }
    indices = palette.map { SteadyIndices($0, raster: picture.raster, dithers: picture.diffusesError) }
  }

  /// Both parts of a fraction have 16 bits.
  private static func delays(of job: AnimationJob) -> [FrameDelay] {
    if let stated = job.timeline.delays(statedBy: job.picture.format.name) { return stated }
    let shown = job.timeline.delays
    if shown.allSatisfy({ max($0.ticks, $0.ticksPerSecond) <= 65_535 && $0.seconds >= 0.011 }) {
      return shown
    }
    return job.delays(perSecond: 1000, upTo: 65_535_000).map { milliseconds in
      let step = [1, 10, 100].first { milliseconds / $0 <= 65_535 } ?? 1000
      return FrameDelay(ticks: milliseconds / step, perSecond: 1000 / step)
    }
  }

  func take(_ frame: ByteBuffer, at index: Int, after last: ByteBuffer?) -> Compression {
    let indexed = withExtendedLifetime((frame, last)) { indices?.patch(for: frame.start, after: last?.start) }
    return { [self] in
      if let indexed, let palette {
        let parts = try compress(indexed, depth: palette.pngDepth)
        return { try self.append(parts, at: index, area: indexed.area, blends: false) }
      }
      let patch = try FramePatch(of: frame, after: last, raster: job.picture.raster)
      // A drawing's repeats are usually found better in rows that are not filtered.
      let tries = try (patch.isDrawing ? [false, true] : [false]).map {
        try compress(patch.pixels, raster: patch.raster, likeIndices: $0)
      }
      let parts = tries.min { $0.map(\.count).reduce(0, +) < $1.map(\.count).reduce(0, +) } ?? []
      return { [area = patch.area, blends = patch.blends] in
        try self.append(parts, at: index, area: area, blends: blends)
      }
    }
  }

  func finish(_ output: ByteOutput) throws {
    try output.write(PNGPreamble.bytes(for: job.picture, palette: palette))
    try output.write(
      PNGChunk.encoded("acTL", [UInt8](bigEndian: delays.count, job.timeline.loopCount, size: 4)))
    try body.copy(0..<body.count, to: output)
    try output.write(PNGChunk.encoded("IEND", []))
  }

  /// To the compressor, rows of packed indices are those of a grey picture.
  private func compress(_ patch: IndexedPatch, depth: Int) throws -> [[UInt8]] {
    let (width, rows) = (patch.area.width, try ByteBuffer(patch.indices))
    let raster = Raster(
      width: (width * depth).dividedRoundingUp(by: 8), height: patch.area.height, layout: .gray,
      sampleType: .uint8)
    for y in 0..<raster.height where depth < 8 {
      IndexedRows.pack(rows.start + y * width, count: width, bitsPerIndex: depth)
      (rows.start + y * raster.width).update(from: rows.start + y * width, count: raster.width)
    }
    return try compress(rows, raster: raster, likeIndices: true)
  }

  /// The contents of the `IDAT` chunks that a still picture would have.
  private func compress(_ pixels: ByteBuffer, raster: Raster, likeIndices: Bool) throws -> [[UInt8]] {
    var still = job.picture
    (still.raster, still.maximumColors) = (raster, likeIndices ? 256 : nil)
    let encoder = PNGEncoder(still)
    defer { withExtendedLifetime(pixels) {} }
    return try raster.bands(ofHeight: encoder.rowsPerChunk).map { rows in
      let chunk = try ByteOutput(.memory)
      try encoder.prepare(RowChunk(rows: rows, bytes: pixels.rows(rows, of: raster)))(chunk)
      return Array(chunk.memory.dropFirst(8).dropLast(4))
    }
  }

  private func append(_ parts: [[UInt8]], at index: Int, area: PixelRect, blends: Bool) throws {
    var control = nextNumber() + [UInt8](bigEndian: area.width, area.height, area.minX, area.minY, size: 4)
    control += [UInt8](bigEndian: delays[index].ticks, delays[index].ticksPerSecond, size: 2)
    try body.append(PNGChunk.encoded("fcTL", control + [0, blends ? 1 : 0]))
    for part in parts {
      try body.append(
        index == 0 ? PNGChunk.encoded("IDAT", part) : PNGChunk.encoded("fdAT", nextNumber() + part))
    }
  }

  private func nextNumber() -> [UInt8] {
    defer { sequenceNumber += 1 }
    return [UInt8](bigEndian: sequenceNumber, size: 4)
  }
}
