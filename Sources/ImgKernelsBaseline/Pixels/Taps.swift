import CVectors
import ImgPixels

/// For a row of pixels: where each one's first tap is, and how far past it the position lies. Planes share them.
/// The lists are padded to a multiple of eight pixels.
struct Taps {
  let offsets: UnsafeMutablePointer<Int32>
  let across: UnsafeMutablePointer<Float>
  let down: UnsafeMutablePointer<Float>
  /// Cubic weights. Of each eight pixels, the first four each share an `Octet` with the one four further on.
  let weightsAcross: UnsafeMutablePointer<Float>
  let weightsDown: UnsafeMutablePointer<Float>
  /// The least of the middle taps, of one colour and of alpha.
  let least: UnsafeMutablePointer<Float>
  let leastAlpha: UnsafeMutablePointer<Float>
  /// Takes the last eight results, since what follows the row may belong to another piece of the tile.
  let overrun: UnsafeMutablePointer<Float>
  let count: Int
  let stride: Int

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

  /// Works out Catmull-Rom's weights.
  @inline(__always) func weighCubically() {
    @inline(__always) func twice(_ a: Float, _ b: Float, _ c: Float, _ d: Float) -> Octet {
      Octet(floats_of(a, b, c, d), floats_of(a, b, c, d))
    }
    let (cubic, square) = (twice(-0.5, 1.5, -1.5, 0.5), twice(1, -2.5, 2, -0.5))
    let (slope, constant) = (twice(-0.5, 0, 0.5, 0), twice(0, 1, 0, 0))
    for axis in 0..<2 {
      let (positions, weights) = axis == 0 ? (across, weightsAcross) : (down, weightsDown)
      for i in Swift.stride(from: 0, to: count, by: 8) {
        @inline(__always) func weigh(_ lane: Int) {
          let t = Octet(at: positions + i).spreading(lane: lane)
          let inner = (cubic * t + square) * t + slope
          (inner * t + constant).write(to: weights + 4 * i + 8 * lane)
        }
        weigh(0)
        weigh(1)
        weigh(2)
        weigh(3)
      }
    }
  }

  @inline(__always) func cubic(into result: UnsafeMutablePointer<Float>, from samples: UnsafePointer<Float>) {
    for i in Swift.stride(from: 0, to: count, by: 8) {
      @inline(__always) func columns(_ lane: Int) -> Octet {
        let (low, high) = (samples + Int(offsets[i + lane]), samples + Int(offsets[i + lane + 4]))
        let weights = Octet(at: weightsDown + 4 * i + 8 * lane)
        @inline(__always) func row(_ index: Int) -> Octet {
          Octet(at: low + index * stride, and: high + index * stride) * weights.spreading(lane: index)
        }
        return (row(0) + row(1) + row(2) + row(3)) * Octet(at: weightsAcross + 4 * i + 8 * lane)
      }
      Octet.totals(columns(0), columns(1), columns(2), columns(3))
        .write(to: i + 8 <= count ? result + i : overrun)
    }
    finish(result)
  }

  @inline(__always) private func finish(_ result: UnsafeMutablePointer<Float>) {
    for i in count & ~7..<count { result[i] = overrun[i & 7] }
  }
}
