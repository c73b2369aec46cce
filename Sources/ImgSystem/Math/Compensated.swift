/// A number with its rounding error, which doubles the precision of a few sums and products.
struct Compensated {
  let high: Double
  let low: Double

  init(_ high: Double, _ low: Double) { (self.high, self.low) = (high, low) }

  /// Knuth's exact sum.
  init(_ a: Double, plus b: Double) {
    high = a + b
    let taken: Double = high - a
    low = (a - (high - taken)) + (b - taken)
  }

  /// Dekker's exact product, for factors below 1e300.
  init(_ a: Double, times b: Double) {
    func halves(_ value: Double) -> (Double, Double) {
      let scaled: Double = value * 134_217_729
      let upper: Double = scaled - (scaled - value)
      return (upper, value - upper)
    }
    let ((a1, a2), (b1, b2)) = (halves(a), halves(b))
    high = a * b
    let leading: Double = a1 * b1 - high
    low = leading + a1 * b2 + a2 * b1 + a2 * b2
  }

  var value: Double { high + low }

  static func * (a: Compensated, b: Compensated) -> Compensated {
    let product = Compensated(a.high, times: b.high)
    let cross: Double = a.high * b.low + a.low * b.high
    return Compensated(product.high, product.low + cross)
  }

  static func + (a: Compensated, b: Compensated) -> Compensated {
    let sum = Compensated(a.high, plus: b.high)
    return Compensated(sum.high, plus: sum.low + a.low + b.low)
  }
}

extension Double {
  /// For a magnitude below 2^51. Unlike `rounded()`, it is no call on the oldest processors.
  var nearestWhole: Double { (self + 0x1.8p52) - 0x1.8p52 }
}
