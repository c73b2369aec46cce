// These hide the C library's functions, whose last bits differ from one system to another. They are made of basic
// IEEE operations, are within one unit of the last place, and are exact where the result is a whole number.

private var logOfTwo: Compensated { Compensated(0.693_147_180_559_945_3, 2.319_046_813_846_299_6e-17) }

package func exp(_ x: Double) -> Double { exponential(Compensated(x, 0)) }

package func exp2(_ x: Double) -> Double {
  abs(x) < 2000 ? exponential(Compensated(x, 0) * logOfTwo) : exp(x)
}

package func log(_ x: Double) -> Double { logarithm(x, times: Compensated(1, 0)) }

package func log2(_ x: Double) -> Double {
  logarithm(x, times: Compensated(1.442_695_040_888_963_4, 2.035_527_374_093_103_3e-17))
}

package func log10(_ x: Double) -> Double {
  logarithm(x, times: Compensated(0.434_294_481_903_251_8, 1.098_319_650_216_765e-17))
}

/// With C's answers for zeros, infinities and negative bases.
package func pow(_ base: Double, _ exponent: Double) -> Double {
  if exponent == 0 || base == 1 { return 1 }
  if base.isNaN || exponent.isNaN { return .nan }
  guard base.sign == .plus else {
    if base.isFinite, base < 0, exponent != exponent.rounded() { return .nan }
    let isOdd = exponent == exponent.rounded() && exponent / 2 != (exponent / 2).rounded()
    return pow(-base, exponent) * (isOdd ? -1 : 1)
  }
  guard base > 0, base.isFinite, abs(exponent) < 1e30 else {
    return (base > 1) == (exponent > 0) ? .infinity : 0
  }
  return exponential(logarithm(base) * Compensated(exponent, 0))
}

private func exponential(_ x: Compensated) -> Double {
  guard abs(x.high) < 800 else { return x.high.isNaN ? .nan : x.high > 0 ? .infinity : 0 }
  let doublings = (x.high * (1 / logOfTwo.high)).nearestWhole
  let rest = x + Compensated(-doublings, 0) * logOfTwo
  var series: Double = 1
  for step in 0..<12 { series = series * (rest.high * (1 / Double(14 - step))) + 1 }
  let tail: Double = rest.high * rest.high / 2 * series + rest.low * (1 + rest.high)
  let head = Compensated(1, plus: rest.high)
  return Double(sign: .plus, exponent: Int(doublings), significand: head.high + (head.low + tail))
}

private func logarithm(_ x: Double, times factor: Compensated) -> Double {
  guard x > 0, x.isFinite else { return x == 0 ? -.infinity : x > 0 ? x : .nan }
  return (logarithm(x) * factor).value
}

/// Twice the inverse hyperbolic tangent of `(m - 1) / (m + 1)`, for a mantissa `m` near 1.
private func logarithm(_ x: Double) -> Compensated {
  let isHigh = x.significand > Double(2).squareRoot()
  let (mantissa, doublings) = (x.significand / (isHigh ? 2 : 1), Double(x.exponent + (isHigh ? 1 : 0)))
  let divisor = Compensated(mantissa, plus: 1)
  let z: Double = (mantissa - 1) / divisor.high
  let product = Compensated(z, 0) * divisor
  let error: Double = (mantissa - 1 - product.high - product.low) / divisor.high
  var series: Double = 0
  for step in 0..<11 { series = (series + 1 / Double(23 - 2 * step)) * (z * z) }
  let tail: Double = z * series + error * (1 + z * z)
  return Compensated(doublings, 0) * logOfTwo + Compensated(2 * z, plus: 2 * tail)
}
