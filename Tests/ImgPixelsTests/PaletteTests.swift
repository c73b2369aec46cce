import TestSupport
import Testing

@testable import ImgPixels

struct PaletteTests {
  private typealias Color = ColorPalette.Color

  private func withRun(_ pixels: ArraySlice<Color>, _ body: (PixelRun) -> Void) {
    pixels.withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
      body(PixelRun(start, count: pixels.count, layout: .rgba))
    }
  }

  private func palette(for pixels: [Color], count: Int, step: Int = .max) -> ColorPalette {
    var histogram = ColorHistogram()
    for start in stride(from: 0, to: pixels.count, by: step) {
      withRun(pixels[start...].prefix(step)) { histogram.add($0) }
    }
    return ColorPalette(for: histogram, maximumCount: count)
  }

  private func mapped(_ pixels: [Color], to palette: ColorPalette, width: Int, dithers: Bool) -> [Color] {
    var mapper = PaletteMapper(palette, width: width, dithers: dithers)
    var indices = [UInt8](repeating: 0, count: width)
    return stride(from: 0, to: pixels.count, by: width).flatMap { start in
      withRun(pixels[start..<start + width]) { mapper.map($0, into: &indices) }
      return indices.map { palette.colors[Int($0)] }
    }
  }

  /// A quarter of the pixels are transparent, and half are opaque.
  private func noise(count: Int) -> [Color] {
    var random = SeededGenerator(seed: count)
    return (0..<count).map { index in
      var color = unsafeBitCast(UInt32(truncatingIfNeeded: random.next()), to: Color.self)
      color.w = [0, 255, 255, color.w][index % 4]
      return color
    }
  }

  private func gray(_ level: Int) -> Color { Color(UInt8(level), UInt8(level), UInt8(level), 255) }

  @Test(arguments: [false, true])
  func fewColorsAreKeptExactly(dithers: Bool) {
    // Faint colours that differ by one level look the same, and must still be told apart.
    let pixels = (0..<1024).map { Color(UInt8($0 * 7 % 128), 200, 3, $0 % 256 < 128 ? 1 : 255) }
    #expect(mapped(pixels, to: palette(for: pixels, count: 256), width: 32, dithers: dithers) == pixels)
  }

  @Test(arguments: [2, 3, 32, 256], [false, true])
  func transparentAndOpaquePixelsStaySo(count: Int, dithers: Bool) {
    let pixels = noise(count: 4000)
    let chosen = palette(for: pixels, count: count)
    #expect(chosen.colors.count == count)
    let pairs = zip(pixels, mapped(pixels, to: chosen, width: 50, dithers: dithers))
    #expect(pairs.allSatisfy { old, new in old.w == new.w || (1...254).contains(old.w) })
  }

  @Test func eachClusterGetsItsMean() {
    let pixels = [8, 10, 12, 100, 101, 105, 240, 250, 254].map(gray)
    #expect(palette(for: pixels, count: 3).colors == [10, 102, 248].map(gray))
  }

  @Test func aFlatAreaKeepsItsColor() {
    let pixels = [Color](repeating: gray(255), count: 300) + (0..<250).map(gray)
    #expect(palette(for: pixels, count: 4).colors.last == gray(255))
  }

  @Test func anEvenRampIsCutEvenly() {
    let pixels = (0..<256).map(gray)
    let result = mapped(pixels, to: palette(for: pixels, count: 16), width: 1, dithers: false)
    // Sixteen equal steps leave a mean squared error of 21.5, and no palette leaves less.
    let errors = zip(pixels, result).map { Int($0.x) - Int($1.x) }
    let total = errors.reduce(0) { $0 + $1 * $1 }
    #expect(total < 23 * 256)
  }

  @Test func ditherMixesALevelThatThePaletteLacks() {
    let two = palette(for: [gray(100), gray(120)], count: 2)
    let pixels = [Color](repeating: gray(108), count: 64 * 64)
    func mean(dithers: Bool) -> Double {
      let levels = mapped(pixels, to: two, width: 64, dithers: dithers).map { Int($0.x) }
      return Double(levels.reduce(0, +)) / 4096
    }
    #expect(mean(dithers: false) == 100)
    #expect(abs(mean(dithers: true) - 108) < 1)
  }

  @Test func theSearchFindsTheNearestFromAnyGuess() {
    let colors = Array(noise(count: 200).dropFirst())
    let search = NearestColorSearch(colors)
    for (guess, color) in noise(count: 199).enumerated() {
      let target = ColorPoint(color: color)
      let distances = search.points.map { ($0 - target).squaredLength }
      #expect(distances[search.nearest(to: target, mustBeOpaque: false, guess: guess)] == distances.min())
    }
  }

  /// There are more colours than the histogram has cells.
  @Test func thePaletteDoesNotDependOnHowRowsArrive() {
    let pixels = noise(count: 60_000)
    #expect(palette(for: pixels, count: 64) == palette(for: pixels, count: 64, step: 777))
  }
}
