import ImgPixels

/// The part of a frame that has to be stored, in a format that can blend it with the frame before.
struct FramePatch {
  let area: PixelRect
  let raster: Raster
  let pixels: ByteBuffer
  /// Whether it goes over the last frame, or replaces its area.
  let blends: Bool
  /// Whether it is mostly repeats of a few colours.
  let isDrawing: Bool

  /// - Parameters:
  ///   - alignment: What the patch's left and top must be multiples of.
  ///   - isLossy: Whether it is going to be compressed in blocks, which cost the same however little of them shows.
  init(
    of frame: ByteBuffer, after last: ByteBuffer?, raster whole: Raster, alignment: Int = 1,
    isLossy: Bool = false
  ) throws(FileProblem) {
    defer { withExtendedLifetime((frame, last)) {} }
    let change = last.map { FrameChange(from: $0.start, to: frame.start, raster: whole) }
    let box = change?.area ?? PixelRect(x: 0, y: 0, width: whole.width, height: whole.height)
    area =
      box.isEmpty
      ? .firstPixel
      : box.adjusted(minX: -(box.minX % alignment), minY: -(box.minY % alignment), maxX: 0, maxY: 0)
    raster = Raster(
      width: area.width, height: area.height, layout: whole.layout, sampleType: whole.sampleType)
    pixels = try ByteBuffer(count: raster.byteCount)
    for y in 0..<area.height {
      let row = frame.start + (area.minY + y) * whole.bytesPerRow + area.minX * whole.bytesPerPixel
      (pixels.start + y * raster.bytesPerRow).update(from: row, count: raster.bytesPerRow)
    }
    isDrawing = !isLossy && change?.hasFewColors == true
    let cell = isLossy ? (8, 8) : isDrawing ? (1, 1) : (8, 1)
    blends = change?.clearUnchanged(in: pixels.start, of: area, cell: cell) ?? false
  }
}
