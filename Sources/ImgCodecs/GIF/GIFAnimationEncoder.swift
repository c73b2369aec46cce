import ImgPixels

/// Writes animated GIF files. A frame's disposal depends on the next, so each is compressed one turn late.
final class GIFAnimationEncoder: AnimationEncoder {
  private let job: AnimationJob
  private let delays: [Int]
  private var quantizer: PatchQuantizer
  private var waiting: IndexedPatch?
  /// The first frame's, which later ones need not repeat.
  private var sharedPalette: GIFPalette?
  private var firstControl = GIFFrame.Control()
  private var firstHasTransparentColor = false
  /// Whether any frame has transparent pixels that the one before lacks.
  private var clears = false
  private let body = Spool(memoryLimit: 1 << 20)

  init(_ job: AnimationJob) {
    let (picture, limit) = (job.picture, job.picture.maximumColors ?? 256)
    self.job = job
    delays = job.delays(perSecond: 100, upTo: 65_535)
    quantizer = PatchQuantizer(
      width: picture.raster.width, height: picture.raster.height, dithers: picture.diffusesError,
      palette: job.histogram.map { ColorPalette(withTransparencyFor: $0, maximumCount: limit) })
  }

  func take(_ frame: ByteBuffer, at index: Int, after last: ByteBuffer?) -> Compression {
    let step = withExtendedLifetime((frame, last)) { quantizer.step(to: frame.start, from: last?.start) }
    defer { waiting = step.patch }
    guard let waiting else { return { {} } }
    return compression(of: waiting, at: index - 1, clearing: step.cleared)
  }

  func finish(_ output: ByteOutput) throws {
    if let waiting { try compression(of: waiting, at: delays.count - 1, clearing: .empty)()() }
    guard let sharedPalette else { return }
    // Some readers decide by the first frame whether any can be transparent.
    if clears, firstHasTransparentColor { firstControl.transparentIndex = 0 }
    let size = [UInt8](littleEndian: job.picture.raster.width, job.picture.raster.height, size: 2)
    try output.write("GIF89a".latin1 + size + [sharedPalette.flags | 0x70, 0, 0] + sharedPalette.bytes)
    try output.write(GIFBlocks.loop(count: job.timeline.loopCount) + GIFBlocks.metadata(job.picture.metadata))
    try output.write(GIFBlocks.control(firstControl))
    try body.copy(0..<body.count, to: output)
    try output.write(GIFBlocks.trailer)
  }

  private func compression(of drawn: IndexedPatch, at index: Int, clearing cleared: PixelRect) -> Compression
  {
    let (patch, palette) = (drawn.framed(by: drawn.area.union(cleared)), GIFPalette(drawn.colors))
    var control = GIFFrame.Control(disposal: cleared.isEmpty ? .keep : .clear, delay: delays[index])
    if patch.hasTransparentColor, index > 0 || patch.hasTransparentPixel { control.transparentIndex = 0 }
    if index == 0 {
      (sharedPalette, firstControl, firstHasTransparentColor) = (palette, control, patch.hasTransparentColor)
    }
    clears = clears || !cleared.isEmpty
    let (area, isShared) = (patch.area, palette == sharedPalette)
    var head = index == 0 ? [] : GIFBlocks.control(control)
    head += ",".latin1 + [UInt8](littleEndian: area.minX, area.minY, area.width, area.height, size: 2)
    head += isShared ? [0] : [palette.flags] + palette.bytes
    return { [body, head] in
      let bytes = head + (try Self.codes(of: patch, palette: palette))
      return { try body.append(bytes) }
    }
  }

  /// What follows a frame's descriptor and its palette.
  private static func codes(of patch: IndexedPatch, palette: GIFPalette) throws -> ArraySlice<UInt8> {
    let compressor = try GIFCompressor(width: patch.area.width, height: patch.area.height, palette: palette)
    let (descriptorSize, rows) = (10, try ByteBuffer(patch.indices))
    defer { withExtendedLifetime(rows) {} }
    compressor.pending = []
    try compressor.startFrame()
    for y in 0..<patch.area.height { try compressor.write(row: rows.start + y * patch.area.width) }
    return compressor.pending.dropFirst(descriptorSize)
  }

  /// Writes a GIF's frames as they are stored. Drawn over one another, they can show more colours than one can hold.
  static func copy(_ source: ByteSource, job: AnimationJob, to output: ByteOutput) throws {
    let structure = try GIFStructure(source)
    let size = [UInt8](littleEndian: structure.screen.width, structure.screen.height, size: 2)
    guard structure.screen.width == job.picture.raster.width,
      structure.frames.count == job.timeline.frameCount
    else {
      throw FileProblem.changed
    }
    try output.write(
      "GIF89a".latin1 + size + source.bytes(at: 10, count: 3 + (structure.palette?.count ?? 0)))
    try output.write(GIFBlocks.loop(count: job.timeline.loopCount) + GIFBlocks.metadata(job.picture.metadata))
    for (frame, delay) in zip(structure.frames, job.delays(perSecond: 100, upTo: 65_535)) {
      var control = frame.control
      control.delay = delay
      try output.write(
        GIFBlocks.control(control) + source.bytes(at: frame.offset, count: frame.end - frame.offset))
    }
    try output.write(GIFBlocks.trailer)
  }
}
