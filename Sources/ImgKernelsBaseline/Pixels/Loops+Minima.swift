import ImgKernelProtocols
import ImgPixels

extension Loops {
  package func least(
    into result: UnsafeMutablePointer<Float>, count: Int, first: UnsafePointer<Float>, stride: Int,
    weights: UnsafeBufferPointer<Float>
  ) {
    // The taps that count lie together.
    var (start, end) = (0, weights.count)
    while start + 1 < end, weights[start] != 0 { start += 1 }
    while start + 1 < end, weights[end - 1] != 0 { end -= 1 }
    for x in Swift.stride(from: 0, to: count, by: 16) {
      var samples = first + start * stride + x
      var (a, b) = (Octet(at: samples), Octet(at: samples + 8))
      for _ in start + 1..<end {
        samples += stride
        (a, b) = (.min(a, Octet(at: samples)), .min(b, Octet(at: samples + 8)))
      }
      a.write(to: result + x)
      b.write(to: result + x + 8)
    }
  }

  package func leastAlongRows(
    into result: Planes, from source: Planes, starts: UnsafePointer<Int32>, weights: UnsafePointer<Float>,
    tapCount: Int
  ) {
    let last = result.rect.width - 1
    for plane in 0..<result.layout.count {
      for y in stride(from: result.rect.minY, to: result.rect.maxY, by: 2) {
        // An odd row out is its own partner, and the last column stands in for those past it.
        let next = y + 1 < result.rect.maxY ? y + 1 : y
        let (upper, lower) = (
          source.address(plane: plane, x: 0, y: y), source.address(plane: plane, x: 0, y: next)
        )
        @inline(__always) func lanes(_ column: Int) -> Octet {
          let x = column < last ? column : last
          @inline(__always) func taps(_ tap: Int) -> Octet {
            let (start, weight) = (
              Int(starts[x]) + tap, load(SIMD4<Float>.self, weights + (x * tapCount + tap))
            )
            return Octet(at: upper + start, and: lower + start) + Octet(weight, weight)
          }
          var least = taps(0)
          for group in 1..<tapCount / 4 { least = .min(least, taps(4 * group)) }
          return least
        }
        for x in stride(from: 0, through: last, by: 4) {
          let least = Octet.lesserOfPairs(
            .lesserOfPairs(lanes(x), lanes(x + 1)), .lesserOfPairs(lanes(x + 2), lanes(x + 3)))
          store(least.low, result.row(y, plane: plane) + x)
          store(least.high, result.row(next, plane: plane) + x)
        }
      }
    }
  }
}
