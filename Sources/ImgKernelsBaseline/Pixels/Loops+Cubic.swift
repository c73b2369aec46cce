import ImgKernelProtocols
import ImgPixels

/// Sampling with Catmull-Rom's cubic. With the source's channels side by side, a row of four taps is one vector.
extension Loops {
  package func interleave(_ source: Planes, into pixels: InterleavedPixels) {
    let last = source.layout.count - 1
    for y in source.rect.rows {
      let (first, row) = (source.row(y, plane: 0), pixels.start + (y - source.rect.minY) * pixels.rowStride)
      for x in stride(from: 0, to: source.rect.width, by: 16) {
        let planes = Wide.four { Wide(at: first + ($0 < last ? $0 : last) * source.planeStride + x) }
        Wide.forEach(of: Wide.transposed(planes)) { pixel, lanes in
          lanes.write { row + 4 * (x + 4 * $0 + pixel) }
        }
      }
    }
  }

  package func sampleCubically(
    into result: Planes, from pixels: InterleavedPixels, at coordinates: Planes, limitsRinging: Bool
  ) {
    let scratch = UnsafeMutableRawPointer.allocate(byteCount: 4 * Block.floatCount, alignment: 64)
    defer { scratch.deallocate() }
    let block = Block(across: scratch.bindMemory(to: Float.self, capacity: Block.floatCount), pixels: pixels)
    let (width, layout) = (result.rect.width, result.layout)
    Taps.with(count: width, stride: pixels.rowStride / 4) { taps in
      for y in result.rect.rows {
        taps.locate(
          x: coordinates.row(y, plane: 0), y: coordinates.row(y, plane: 1), lead: 1.5, in: pixels.rect)
        for x in stride(from: 0, to: width, by: 16) {
          block.weigh(across: Wide(at: taps.across + x), down: Wide(at: taps.down + x))
          if limitsRinging {
            block.sample(at: taps.offsets + x, findsLeast: true)
            block.limitRinging(in: layout)
          } else {
            block.sample(at: taps.offsets + x, findsLeast: false)
          }
          for plane in 0..<layout.count {
            let (target, values) = (result.row(y, plane: plane) + x, block.values + 16 * plane)
            // What follows the row may belong to another piece of the tile.
            if x + 16 <= width {
              Wide(at: values).write(to: target)
            } else {
              for i in 0..<width - x { target[i] = values[i] }
            }
          }
        }
      }
    }
  }
}

/// The work on sixteen pixels of a row. Each list has four vectors.
private struct Block {
  @inline(__always) static var floatCount: Int { 256 }

  /// Vector `k` holds the four weights of pixel `k`, then those of `k + 4`, and so on.
  let across: UnsafeMutablePointer<Float>
  let pixels: InterleavedPixels

  /// A vector for each tap.
  @inline(__always) var down: UnsafeMutablePointer<Float> { across + 64 }
  /// A vector for each plane.
  @inline(__always) var values: UnsafeMutablePointer<Float> { across + 128 }
  /// The same, of the least of the four middle taps.
  @inline(__always) var least: UnsafeMutablePointer<Float> { across + 192 }

  @inline(__always) func weigh(across x: Wide, down y: Wide) {
    @inline(__always) func weights(_ t: Wide) -> Wide.Four {
      @inline(__always) func cubic(_ a: Float, _ b: Float, _ c: Float, _ d: Float) -> Wide {
        ((Wide(a) * t + Wide(b)) * t + Wide(c)) * t + Wide(d)
      }
      return (cubic(-0.5, 1, -0.5, 0), cubic(1.5, -2.5, 0, 1), cubic(-1.5, 2, 0.5, 0), cubic(0.5, -0.5, 0, 0))
    }
    Wide.forEach(of: Wide.transposed(weights(x))) { $1.write(to: across + 16 * $0) }
    Wide.forEach(of: weights(y)) { $1.write(to: down + 16 * $0) }
  }

  @inline(__always) func sample(at offsets: UnsafePointer<Int32>, findsLeast: Bool) {
    for group in 0..<4 {
      @inline(__always) func taps(_ quarter: Int) -> (products: Wide, middle: Wide) {
        let pixel = 4 * quarter + group
        let first = pixels.start + 4 * Int(offsets[pixel])
        let rows = Wide.four { Wide(at: first + $0 * pixels.rowStride) }
        let upper = rows.0 * Wide(down[pixel]) + rows.1 * Wide(down[16 + pixel])
        let columns = upper + rows.2 * Wide(down[32 + pixel]) + rows.3 * Wide(down[48 + pixel])
        return (columns * Wide(spreading: across + 16 * group + 4 * quarter), .min(rows.1, rows.2))
      }
      let (a, b, c, d) = (taps(0), taps(1), taps(2), taps(3))
      Wide.totals((a.products, b.products, c.products, d.products)).write(to: values + 16 * group)
      if findsLeast {
        Wide.lesserMiddles((a.middle, b.middle, c.middle, d.middle)).write(to: least + 16 * group)
      }
    }
    separatePlanes(of: values)
    if findsLeast { separatePlanes(of: least) }
  }

  @inline(__always) private func separatePlanes(of list: UnsafeMutablePointer<Float>) {
    Wide.forEach(of: Wide.transposed(Wide.four { Wide(at: list + 16 * $0) })) { $1.write(to: list + 16 * $0) }
  }

  @inline(__always) func limitRinging(in layout: ChannelLayout) {
    let alpha = 16 * layout.colorCount
    for plane in 0..<layout.colorCount {
      limitSixteen(
        values + 16 * plane, least: least + 16 * plane,
        alpha: layout.hasAlpha ? (values + alpha, least + alpha) : nil)
    }
  }
}
