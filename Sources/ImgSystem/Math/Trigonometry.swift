// These hide the C library's functions, as the exponentials do.

private var quarterTurn: Compensated { Compensated(.pi / 2, 6.123_233_995_736_766e-17) }

package func sin(_ angle: Double) -> Double { angle == 0 ? angle : sine(angle, quartersAhead: 0) }

package func cos(_ angle: Double) -> Double { sine(angle, quartersAhead: 1) }

/// Within two units of the last place, and exact on the axes and diagonals.
package func atan2(_ y: Double, _ x: Double) -> Double {
  if x.isNaN || y.isNaN { return .nan }
  let (small, large) = (min(abs(x), abs(y)), max(abs(x), abs(y)))
  var angle = Compensated(arctangent(small == 0 ? 0 : small == large ? 1 : small / large), 0)
  if abs(y) > abs(x) { angle = quarterTurn + Compensated(-angle.high, 0) }
  if x.sign == .minus { angle = quarterTurn + quarterTurn + Compensated(-angle.high, -angle.low) }
  return Double(signOf: y, magnitudeOf: angle.value)
}

/// From 0 to 1.
private func arctangent(_ ratio: Double) -> Double {
  let isFar = ratio > 0.5
  let z: Double = isFar ? (ratio - 1) / (ratio + 1) : ratio
  var series: Double = 0
  for term in stride(from: 59.0, through: 3, by: -2) { series = (series + 1 / term) * -(z * z) }
  return isFar ? quarterTurn.high / 2 + (z + (z * series + quarterTurn.low / 2)) : z + z * series
}

private func sine(_ angle: Double, quartersAhead: Int) -> Double {
  guard angle.isFinite else { return .nan }
  // Beyond this, neighbouring numbers are a good part of a turn apart.
  let bounded = abs(angle) < 1e15 ? angle : angle.truncatingRemainder(dividingBy: 2 * .pi)
  let quarters = (bounded * (1 / quarterTurn.high)).nearestWhole
  let rest =
    Compensated(bounded, 0) + Compensated(-quarters, times: quarterTurn.high)
    + Compensated(-quarters, times: quarterTurn.low)
  let (quadrant, square) = (Int(quarters) + quartersAhead, Compensated(rest.high, times: rest.high))
  /// Taylor's series, from its term with this power on, over that term.
  @inline(__always) func series(from power: Int) -> Double {
    var sum: Double = 1
    for step in 0..<7 {
      let term = power + 14 - 2 * step
      sum = 1 - sum * (square.high * (1 / Double(term * (term - 1))))
    }
    return sum
  }
  let value: Double
  if quadrant & 1 == 0 {
    let tail: Double = rest.low * (1 - square.high / 2) - rest.high * square.high / 6 * series(from: 3)
    value = rest.high + tail
  } else {
    let head = Compensated(1, plus: -square.high / 2)
    let tail: Double =
      square.high * square.high / 24 * series(from: 4) - square.low / 2 - rest.high * rest.low
    value = head.high + (head.low + tail)
  }
  return quadrant & 2 == 0 ? value : -value
}
