/// A palette that serves one frame after another, for as long as it suits them.
struct FramePalette {
  /// Of squared distances from the palette.
  private struct Misfit {
    var mean: Float = 0
    var worst: Float = 0
  }

  private static var sampleCount: Int { 8192 }
  /// What is left for the pixels that change, if the others have as many colours as a palette holds.
  private static var leastFreeCount: Int { 32 }

  let index: ColorIndex
  private var mapper: PaletteMapper
  /// On the pixels that it was chosen for.
  private var first = Misfit()

  /// The first of its colours must be transparent, unless no pixel will be.
  init(_ palette: ColorPalette) {
    index = ColorIndex(palette.colors.map(\.pixel))
    mapper = PaletteMapper(palette, width: 0, dithers: false)
  }

  /// Chooses colours for some pixels, beside a transparent one and as many of `kept` as leave room.
  init(for pixels: UnsafeBufferPointer<UInt32>, keeping kept: [UInt32]) {
    let kept = kept.prefix(256 - Self.leastFreeCount).map(ColorPalette.Color.init(pixel:))
    var histogram = ColorHistogram()
    withUnsafePointer(to: UInt32(0)) { histogram.add(PixelRun($0, count: 1)) }
    if let start = pixels.baseAddress { histogram.add(PixelRun(start, count: pixels.count)) }
    self.init(ColorPalette(ColorPalette(for: histogram, maximumCount: 256 - kept.count).colors + kept))
    first = misfit(to: pixels)
  }

  /// Whether it serves these pixels about as well as those that it was chosen for. A small patch of a new colour shows
  /// only in the worst case.
  mutating func suits(_ pixels: UnsafeBufferPointer<UInt32>) -> Bool {
    let now = misfit(to: pixels)
    return now.mean <= 1.25 * first.mean + 4 && now.worst <= 3 * first.worst + 400
  }

  /// Gives the position of a colour for each pixel, and 0 for one that is transparent.
  mutating func map(
    _ pixels: UnsafeBufferPointer<UInt32>, width: Int, dithers: Bool,
    into indices: UnsafeMutablePointer<UInt8>
  ) {
    guard let start = pixels.baseAddress else { return }
    mapper.restart(width: width, dithers: dithers)
    for offset in stride(from: 0, to: pixels.count, by: width) {
      mapper.map(PixelRun(start + offset, count: width), into: indices + offset)
    }
  }

  mutating func nearest(to color: UInt32) -> Int {
    index.position(of: color)
      ?? mapper.nearest(to: ColorPoint(color: .init(pixel: color)), mustBeOpaque: true)
  }

  private mutating func misfit(to pixels: UnsafeBufferPointer<UInt32>) -> Misfit {
    // An odd step does not keep to the same columns.
    let step = (pixels.count { $0 != 0 } / Self.sampleCount) | 1
    var (misfit, count, skipped) = (Misfit(), 0, 0)
    for color in pixels where color != 0 {
      skipped += 1
      guard skipped == step else { continue }
      let point = ColorPoint(color: .init(pixel: color))
      let nearest = mapper.nearest(to: point, mustBeOpaque: true)
      let error = (mapper.search.points[nearest] - point).squaredLength
      (misfit.mean, misfit.worst) = (misfit.mean + error, max(misfit.worst, error))
      (count, skipped) = (count + 1, 0)
    }
    misfit.mean /= Float(max(count, 1))
    return misfit
  }
}
