import ImgSystem
import TestSupport
import Testing

/// The C library is the independent judge.
@Suite struct MathTests {
  private func expectClose(_ ours: Double, _ theirs: Double, units: Double = 1, _ label: String) {
    let isClose =
      ours == theirs || ours.isNaN && theirs.isNaN
      || theirs.isFinite && abs(ours - theirs) <= units * theirs.ulp
    if !isClose { Issue.record("\(label) is \(ours), not \(theirs)") }
  }

  @Test func theyAgreeWithTheCLibrary() {
    var random = SeededGenerator(seed: 1)
    let odd: [Double] = [
      0, -0.0, 1, -1, 0.5, 2, -2, 3, -3, .pi, .pi / 2, .infinity, -.infinity, .nan, .leastNonzeroMagnitude,
      710, -746,
    ]
    let pairs =
      odd.flatMap { x in odd.map { (x, $0) } }
      + (0..<3000).map { _ in
        (Double.random(in: -30...30, using: &random), Double.random(in: -8...8, using: &random))
      }
    for (x, y) in pairs {
      expectClose(exp(x), Glibc.exp(x), "exp(\(x))")
      expectClose(exp2(x), Glibc.exp2(x), "exp2(\(x))")
      expectClose(log(x), Glibc.log(x), "log(\(x))")
      expectClose(log2(x), Glibc.log2(x), "log2(\(x))")
      expectClose(log10(x), Glibc.log10(x), units: 2, "log10(\(x))")
      expectClose(sin(x), Glibc.sin(x), "sin(\(x))")
      expectClose(cos(x), Glibc.cos(x), "cos(\(x))")
      expectClose(pow(x, y), Glibc.pow(x, y), units: abs(y) > 100 ? 16 : 1, "pow(\(x), \(y))")
      expectClose(atan2(y, x), Glibc.atan2(y, x), units: 2, "atan2(\(y), \(x))")
    }
  }

  @Test func wholeResultsAreExact() {
    for base in 2...40 {
      var power = 1
      for exponent in 0...9 {
        #expect(pow(Double(base), Double(exponent)) == Double(power))
        if base == 2 {
          #expect(
            log2(Double(power)) == Double(exponent)
              && exp2(Double(exponent)) == Double(power))
        }
        if base == 10 { #expect(log10(Double(power)) == Double(exponent)) }
        power *= base
      }
      #expect(pow(Double(base * base), 0.5) == Double(base))
    }
    let (half, two): (Double, Double) = (.pi, 2)
    #expect(sin(half / 2) == 1 && cos(half) == -1 && atan2(two, two) == half / 4)
  }
}
