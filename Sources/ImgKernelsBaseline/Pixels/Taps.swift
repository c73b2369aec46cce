import CVectors
import ImgPixels

/// For a row of pixels: where each one's first tap is, and how far past it the position lies. Planes share them.
/// The lists are padded to a multiple of sixteen pixels.
struct Taps {
  let offsets: UnsafeMutablePointer<Int32>
  let across: UnsafeMutablePointer<Float>
  let down: UnsafeMutablePointer<Float>
  /// Takes the last eight results, since what follows the row may belong to another piece of the tile.
  let overrun: UnsafeMutablePointer<Float>
  let count: Int
  let stride: Int

  /// Runs `body` with lists for rows of `count` pixels, in a source whose rows are `stride` apart.
  @inline(__always) static func with(count: Int, stride: Int, _ body: (Taps) -> Void) {
    let padded = (count + 15) & ~15
    let scratch = UnsafeMutableRawPointer.allocate(byteCount: 12 * padded + 32, alignment: 64)
    defer { scratch.deallocate() }
    let floats = (scratch + 4 * padded).bindMemory(to: Float.self, capacity: 2 * padded + 8)
    let taps = Taps(
      offsets: scratch.bindMemory(to: Int32.self, capacity: padded), across: floats, down: floats + padded,
      overrun: floats + 2 * padded, count: count, stride: stride)
    for i in count..<padded { (taps.offsets[i], taps.across[i], taps.down[i]) = (0, 0, 0) }
    body(taps)
  }

  @inline(__always) func locate(
    x: UnsafePointer<Float>, y: UnsafePointer<Float>, lead: Float, in rect: PixelRect
  ) {
    let (left, top) = (Int32(truncatingIfNeeded: rect.minX), Int32(truncatingIfNeeded: rect.minY))
    let rowStride = Int32(truncatingIfNeeded: stride)
    @inline(__always) func floor(_ value: Float) -> Int32 {
      let biased = value + PixelMath.roundingBias
      let nearest = Int32(bitPattern: biased.bitPattern &- PixelMath.roundingBias.bitPattern)
      return nearest &- (biased - PixelMath.roundingBias > value ? 1 : 0)
    }
    for i in 0..<count {
      let (u, v) = (x[i] - lead, y[i] - lead)
      let (column, row) = (floor(u), floor(v))
      offsets[i] = (row &- top) &* rowStride &+ column &- left
      across[i] = u - Float(column)
      down[i] = v - Float(row)
    }
  }

  @inline(__always) func nearest(into result: UnsafeMutablePointer<Float>, from samples: UnsafePointer<Float>)
  {
    for i in 0..<count { result[i] = samples[Int(offsets[i])] }
  }

  /// Two neighbouring samples for each of the pixels `first`, `first + 1`, and the two that lie four further on.
  @inline(__always) func pairs(_ row: UnsafePointer<Float>, _ first: Int) -> Octet {
    Octet(
      floats_pairs(row + Int(offsets[first]), row + Int(offsets[first + 1])),
      floats_pairs(row + Int(offsets[first + 4]), row + Int(offsets[first + 5])))
  }

  @inline(__always) func linear(into result: UnsafeMutablePointer<Float>, from samples: UnsafePointer<Float>)
  {
    let below = samples + stride
    for i in Swift.stride(from: 0, to: count, by: 8) {
      let (a, b, c, d) = (pairs(samples, i), pairs(samples, i + 2), pairs(below, i), pairs(below, i + 2))
      let (upperLeft, upperRight, share) = (Octet.evens(a, b), Octet.odds(a, b), Octet(at: down + i))
      let left = (Octet.evens(c, d) - upperLeft) * share + upperLeft
      let right = (Octet.odds(c, d) - upperRight) * share + upperRight
      ((right - left) * Octet(at: across + i) + left).write(to: i + 8 <= count ? result + i : overrun)
    }
    finish(result)
  }

  @inline(__always) private func finish(_ result: UnsafeMutablePointer<Float>) {
    for i in count & ~7..<count { result[i] = overrun[i & 7] }
  }
}
