import ImgKernelProtocols
import ImgPixels

extension Loops {
  package func weightedSum(
    into result: UnsafeMutablePointer<Float>, count: Int, first: UnsafePointer<Float>, stride: Int,
    weights: UnsafeBufferPointer<Float>
  ) {
    addUp(into: result, count: count, termCount: weights.count) { (first + $0 * stride, weights[$0]) }
  }

  /// Sums spans, each times its weight, from the first on. Padded.
  @inline(__always) func addUp(
    into result: UnsafeMutablePointer<Float>, count: Int, termCount: Int,
    term: (Int) -> (samples: UnsafePointer<Float>, weight: Float)
  ) {
    typealias Lanes = SIMD16<Float>
    let (first, firstWeight) = term(0)
    var x = 0
    // Four sums at a time hide the latency of the additions.
    while x + 48 < count {
      var a = load(Lanes.self, first + x) * firstWeight
      var b = load(Lanes.self, first + x + 16) * firstWeight
      var c = load(Lanes.self, first + x + 32) * firstWeight
      var d = load(Lanes.self, first + x + 48) * firstWeight
      for index in 1..<termCount {
        let (start, scalar) = term(index)
        let (samples, weight) = (start + x, Lanes(repeating: scalar))
        a += load(Lanes.self, samples) * weight
        b += load(Lanes.self, samples + 16) * weight
        c += load(Lanes.self, samples + 32) * weight
        d += load(Lanes.self, samples + 48) * weight
      }
      store(a, result + x)
      store(b, result + x + 16)
      store(c, result + x + 32)
      store(d, result + x + 48)
      x += 64
    }
    while x < count {
      var sum = load(Lanes.self, first + x) * firstWeight
      for index in 1..<termCount {
        let (start, weight) = term(index)
        sum += load(Lanes.self, start + x) * weight
      }
      store(sum, result + x)
      x += 16
    }
  }

  /// A sum that has products among its terms. Padded.
  @inline(never) func addUpProducts(
    _ terms: UnsafeBufferPointer<SpanInstruction>, slots: UnsafePointer<UnsafeMutablePointer<Float>>,
    count: Int
  ) {
    let (result, last) = (slots[Int(terms[0].result)], (count - 1) & ~15)
    for x in stride(from: 0, to: count, by: 64) {
      // The last vector stands in for those past it.
      @inline(__always) func offset(_ index: Int) -> Int { x + 16 * index < last ? x + 16 * index : last }
      @inline(__always) func values(_ term: SpanInstruction) -> Wide.Four {
        let a = slots[Int(term.a)]
        guard case .product = term.action else {
          let weight = Wide(Float(bitPattern: UInt32(bitPattern: term.b)))
          return Wide.four { Wide(at: a + offset($0)) * weight }
        }
        let b = slots[Int(term.b)]
        return Wide.four { Wide(at: a + offset($0)) * Wide(at: b + offset($0)) }
      }
      var sums = values(terms[0])
      for index in 1..<terms.count {
        let more = values(terms[index])
        sums = (sums.0 + more.0, sums.1 + more.1, sums.2 + more.2, sums.3 + more.3)
      }
      Wide.forEach(of: sums) { $1.write(to: result + offset($0)) }
    }
  }
}
