/// Turns frames into positions in one palette that may have alpha. A pixel that does not change keeps its position, so
/// that the dither stands still.
package struct SteadyIndices {
  private var mapper: PaletteMapper
  private let raster: Raster
  private let dithers: Bool
  private var canvas: IndexedPatch

  /// The raster has 8 bits.
  package init(_ palette: ColorPalette, raster: Raster, dithers: Bool) {
    (self.raster, self.dithers) = (raster, dithers)
    mapper = PaletteMapper(palette, width: 0, dithers: false)
    let screen = PixelRect(x: 0, y: 0, width: raster.width, height: raster.height)
    canvas = IndexedPatch(
      area: screen, indices: [UInt8](repeating: 0, count: screen.area), colors: palette.colors)
  }

  /// What must replace a part of the last frame.
  package mutating func patch(for frame: UnsafePointer<UInt8>, after last: UnsafePointer<UInt8>?)
    -> IndexedPatch
  {
    let area = last.map { FrameChange(from: $0, to: frame, raster: raster).area } ?? canvas.area
    mapper.restart(width: area.width, dithers: dithers)
    var mapped = [UInt8](repeating: 0, count: area.width)
    for y in area.rows {
      let start = y * raster.width + area.minX
      let row = PixelRun(frame + start * raster.bytesPerPixel, count: area.width, layout: raster.layout)
      let old = last.map {
        PixelRun($0 + start * raster.bytesPerPixel, count: area.width, layout: raster.layout)
      }
      mapper.map(row, into: &mapped)
      for x in 0..<area.width where old?[x].packed != row[x].packed { canvas.indices[start + x] = mapped[x] }
    }
    return canvas.framed(by: area.isEmpty ? .firstPixel : area)
  }
}
