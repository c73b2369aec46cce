/// Turns frames into a GIF's patches, each of up to 256 colours, which are drawn over one another.
///
/// A pixel that is the same as in the last frame keeps the colour that it shows, so that neither the palette nor the
/// dither shimmers. A patch with few enough colours has them exactly.
package struct PatchQuantizer {
  package struct Step {
    /// If it is not empty, the last patch must be widened to this, and cleared after it is shown. Nothing else makes a
    /// pixel transparent again.
    package let cleared: PixelRect
    package let patch: IndexedPatch
  }

  private let raster: Raster
  private let screen: PixelRect
  private let dithers: Bool
  private let isPaletteFixed: Bool
  private var palette: FramePalette?
  /// What a player shows.
  private var shown: [UInt32]
  private var lastArea = PixelRect.empty

  /// - Parameter palette: For all frames. It has a transparent colour. Without it, they choose their own.
  package init(width: Int, height: Int, dithers: Bool, palette: ColorPalette?) {
    raster = Raster(width: width, height: height, layout: .rgba, sampleType: .uint8)
    screen = PixelRect(x: 0, y: 0, width: width, height: height)
    (self.dithers, isPaletteFixed, self.palette) = (dithers, palette != nil, palette.map(FramePalette.init))
    shown = [UInt32](repeating: 0, count: screen.area)
  }

  /// Makes each pixel opaque if it is at least half so, and otherwise all zeros.
  package static func roundAlpha(_ bytes: UnsafeMutableRawBufferPointer) {
    let (pixels, alpha) = (bytes.assumingMemoryBound(to: UInt32.self), UInt32(0xFF00_0000))
    for index in pixels.indices {
      let pixel = pixels[index].littleEndian
      pixels[index] = pixel >= 0x8000_0000 ? (pixel | alpha).littleEndian : 0
    }
  }

  /// The frames are RGBA, and have been through ``roundAlpha(_:)``.
  package mutating func step(to frame: UnsafePointer<UInt8>, from last: UnsafePointer<UInt8>?) -> Step {
    let new = UnsafeRawPointer(frame).assumingMemoryBound(to: UInt32.self)
    let old = last.map { UnsafeRawPointer($0).assumingMemoryBound(to: UInt32.self) }
    let changed = last.map { FrameChange(from: $0, to: frame, raster: raster).area } ?? screen
    var vanished = PixelBounds()
    changed.forEachPixel(inRowsOf: screen.width) { x, y, offset, _ in
      if new[offset] == 0, shown[offset] != 0 { vanished.add(x, y) }
    }
    let cleared = vanished.rect.isEmpty ? .empty : vanished.rect.union(lastArea)
    let area = changed.isEmpty ? .firstPixel : changed.union(cleared)

    // What has to be drawn: the pixels that changed, and those that were only cleared along with others.
    var (fresh, restored) = ([UInt32](repeating: 0, count: area.area), [(position: Int, color: UInt32)]())
    area.forEachPixel(inRowsOf: screen.width) { x, y, offset, position in
      let isCleared = cleared.columns.contains(x) && cleared.rows.contains(y)
      if new[offset] != old?[offset] {
        fresh[position] = new[offset]
      } else if isCleared, shown[offset] != 0 {
        restored.append((position, shown[offset]))
      }
      if isCleared { shown[offset] = 0 }
    }
    var patch =
      (isPaletteFixed
        ? nil : exactPatch(of: fresh, restoring: restored, in: area) ?? fullPatch(of: new, in: area))
      ?? approximatePatch(of: fresh, restoring: restored, in: area)
    let drawn = draw(&patch, wanting: fresh)
    if last != nil { patch = patch.framed(by: drawn.isEmpty ? .firstPixel : drawn) }
    lastArea = patch.area
    return Step(cleared: cleared, patch: patch)
  }

  private func exactPatch(
    of fresh: [UInt32], restoring restored: [(position: Int, color: UInt32)], in area: PixelRect
  )
    -> IndexedPatch?
  {
    var index = ColorIndex([0])
    guard fresh.withUnsafeBufferPointer({ index.insert($0) }),
      restored.allSatisfy({ index.insert($0.color, limit: 256) })
    else { return nil }
    var indices = fresh.map { $0 == 0 ? 0 : UInt8(index.position(of: $0) ?? 0) }
    for (position, color) in restored { indices[position] = UInt8(index.position(of: color) ?? 0) }
    return IndexedPatch(
      area: area, indices: indices, colors: index.colors.map(ColorPalette.Color.init(pixel:)))
  }

  /// A whole opaque frame needs no transparent colour, and so may have one more of its own.
  private func fullPatch(of frame: UnsafePointer<UInt32>, in area: PixelRect) -> IndexedPatch? {
    var index = ColorIndex()
    let pixels = UnsafeBufferPointer(start: frame, count: screen.area)
    guard area == screen, index.insert(pixels), index.position(of: 0) == nil else { return nil }
    return IndexedPatch(
      area: area, indices: pixels.map { UInt8(index.position(of: $0) ?? 0) },
      colors: index.colors.map(ColorPalette.Color.init(pixel:)))
  }

  private mutating func approximatePatch(
    of fresh: [UInt32], restoring restored: [(position: Int, color: UInt32)], in area: PixelRect
  ) -> IndexedPatch {
    var (indices, kept) = ([UInt8](repeating: 0, count: fresh.count), ColorIndex())
    for (_, color) in restored { _ = kept.insert(color, limit: 256) }
    var last = palette.take()
    var chosen = fresh.withUnsafeBufferPointer { pixels in
      let hasKept = kept.colors.allSatisfy { last?.index.position(of: $0) != nil }
      if !isPaletteFixed, !hasKept || last?.suits(pixels) != true { last = nil }
      var chosen = last.take() ?? FramePalette(for: pixels, keeping: kept.colors)
      chosen.map(pixels, width: area.width, dithers: dithers, into: &indices)
      return chosen
    }
    for (position, color) in restored { indices[position] = UInt8(chosen.nearest(to: color)) }
    palette = chosen
    return IndexedPatch(
      area: area, indices: indices, colors: chosen.index.colors.map(ColorPalette.Color.init(pixel:)))
  }

  /// Shows a patch, after taking out of it what would be no improvement. Returns the bounding box of the rest.
  private mutating func draw(_ patch: inout IndexedPatch, wanting fresh: [UInt32]) -> PixelRect {
    @inline(__always) func error(_ color: UInt32, _ wanted: UInt32) -> Float {
      (ColorPoint(color: .init(pixel: color)) - ColorPoint(color: .init(pixel: wanted))).squaredLength
    }
    let (colors, canSkip) = (patch.colors.map(\.pixel), patch.hasTransparentColor)
    var (drawn, last, indices) = (PixelBounds(), 0, patch.indices)
    patch.area.forEachPixel(inRowsOf: screen.width) { x, y, offset, position in
      let (color, old, wanted) = (colors[Int(indices[position])], shown[offset], fresh[position])
      // A dither is meant to miss.
      let isNeeded =
        color != 0 && color != old && (old == 0 || dithers || error(color, wanted) < error(old, wanted))
      if isNeeded || !canSkip {
        (shown[offset], last) = (color, Int(indices[position]))
        drawn.add(x, y)
      } else if colors[last] != old {
        // Otherwise the run goes on, which compresses better than a hole in it.
        last = 0
      }
      indices[position] = UInt8(truncatingIfNeeded: last)
    }
    patch.indices = indices
    return drawn.rect
  }

}
