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
    let top = first + start * stride
    // Two at a time halve the cost of the short inner loop.
    for x in Swift.stride(from: 0, to: count, by: 32) {
      let next = x + 16 < count ? x + 16 : x
      var (a, b) = (Wide(at: top + x), Wide(at: top + next))
      for row in 1..<end - start {
        (a, b) = (.min(a, Wide(at: top + row * stride + x)), .min(b, Wide(at: top + row * stride + next)))
      }
      a.write(to: result + x)
      b.write(to: result + next)
    }
  }
}
