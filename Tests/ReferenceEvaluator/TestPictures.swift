import ImgGraph
import ImgSystem
import TestSupport

extension ImageGraph {
  /// A seeded picture with what photographs have: gradients, hard edges, noise, and every brightness.
  /// With alpha, parts of it are opaque, translucent and fully transparent.
  package static func testPicture(
    width: Int = 40, height: Int = 30, layout: ChannelLayout = .rgb, sampleType: SampleType = .uint8,
    seed: Int = 1
  ) -> ImageGraph {
    ImageGraph(
      rows: MemorySource.testPicture(
        width: width, height: height, layout: layout, sampleType: sampleType, seed: seed))
  }

  /// An 8-bit picture from rows of pixels, each a grey, or three or four levels from 0 to 255.
  package init(levels rows: [[[UInt8]]]) {
    let count = rows[0][0].count
    let layout = ChannelLayout(isGray: count < 3, hasAlpha: count % 2 == 0)
    let raster = Raster(width: rows[0].count, height: rows.count, layout: layout, sampleType: .uint8)
    self.init(rows: MemorySource(raster: raster, bytes: rows.flatMap { $0.joined() }))
  }
}

extension MemorySource {
  package static func testPicture(
    width: Int, height: Int, layout: ChannelLayout = .rgb, sampleType: SampleType = .uint8, seed: Int = 1
  ) -> MemorySource {
    var generator = SeededGenerator(seed: seed)
    let phases = (0..<4).map { _ in Double.random(in: 0..<6, using: &generator) }
    var bytes: [UInt8] = []
    for y in 0..<height {
      for x in 0..<width {
        let (u, v) = ((Double(x) + 0.5) / Double(width), (Double(y) + 0.5) / Double(height))
        let isInDisc = (u - 0.6) * (u - 0.6) + (v - 0.45) * (v - 0.45) < 0.05
        for channel in 0..<layout.count {
          let wave =
            0.5 + 0.3 * sin(5 * u + phases[channel]) + 0.25 * cos(Double(4 + channel) * v + phases[3])
          let color = (isInDisc ? 1 - wave : wave) + Double.random(in: -0.06...0.06, using: &generator)
          let value = (channel < layout.colorCount ? color : 0.6 + 0.9 * sin(6 * u + 3 * v)).clamped(
            to: 0...1)
          switch sampleType {
          case .uint8: bytes.append(UInt8((value * 255).rounded()))
          case .uint16: withUnsafeBytes(of: UInt16((value * 65535).rounded())) { bytes += $0 }
          case .float32: withUnsafeBytes(of: Float(value)) { bytes += $0 }
          }
        }
      }
    }
    return MemorySource(
      raster: Raster(width: width, height: height, layout: layout, sampleType: sampleType), bytes: bytes)
  }
}
