import CVectors

/// Eight rows of eight numbers, with their orthonormal cosine transform.
struct CosineBlock {
  typealias Row = SIMD8<Float>

  let rows: UnsafeMutablePointer<Row>

  var numbers: UnsafeMutablePointer<Float> {
    UnsafeMutableRawPointer(rows).assumingMemoryBound(to: Float.self)
  }

  /// Takes the transform of the samples at `start`. The mean comes first, times 8.
  @inline(__always) func load(transformOf start: UnsafePointer<Float>, stride: Int, spare: CosineBlock) {
    spare.transformColumns { UnsafeRawPointer(start + $0 &* stride).loadUnaligned(as: Row.self) }
    transpose(spare)
    transformColumns { rows[$0] }
  }

  /// Turns a transform back into samples.
  @inline(__always) func invert(spare: CosineBlock) {
    spare.restoreColumns(of: self)
    transpose(spare)
    restoreColumns(of: self)
  }

  @inline(__always) private func transpose(_ other: CosineBlock) {
    let (top, bottom) = (Self.columns(of: other.rows), Self.columns(of: other.rows + 4))
    @inline(__always) func join(_ upper: Row, _ lower: Row, at index: Int) {
      rows[index] = floats_joined(floats_low(upper), floats_low(lower))
      rows[index &+ 4] = floats_joined(floats_high(upper), floats_high(lower))
    }
    join(top.0, bottom.0, at: 0)
    join(top.1, bottom.1, at: 1)
    join(top.2, bottom.2, at: 2)
    join(top.3, bottom.3, at: 3)
  }

  /// Of four rows, columns 0 and 4, 1 and 5, 2 and 6, and 3 and 7.
  @inline(__always) private static func columns(of rows: UnsafePointer<Row>) -> (Row, Row, Row, Row) {
    let (a, b) = (floats_evens(rows[0], rows[1]), floats_evens(rows[2], rows[3]))
    let (c, d) = (floats_odds(rows[0], rows[1]), floats_odds(rows[2], rows[3]))
    return (floats_evens(a, b), floats_evens(c, d), floats_odds(a, b), floats_odds(c, d))
  }

  @inline(__always) private func transformColumns(_ row: (Int) -> Row) {
    let (s0, s1, s2, s3) = (row(0) + row(7), row(1) + row(6), row(2) + row(5), row(3) + row(4))
    let odd = Self.odd(row(0) - row(7), row(1) - row(6), row(2) - row(5), row(3) - row(4))
    (rows[1], rows[3], rows[5], rows[7]) = odd
    (rows[0], rows[4]) = Self.level(s0 + s3, s1 + s2)
    (rows[2], rows[6]) = Self.tilt(s0 - s3, s1 - s2)
  }

  @inline(__always) private func restoreColumns(of other: CosineBlock) {
    let (outer, inner) = Self.level(other.rows[0], other.rows[4])
    let (outerGap, innerGap) = Self.tilt(other.rows[2], other.rows[6])
    let (d0, d1, d2, d3) = Self.odd(other.rows[1], other.rows[3], other.rows[5], other.rows[7])
    let (s0, s1, s2, s3) = (outer + outerGap, inner + innerGap, inner - innerGap, outer - outerGap)
    (rows[0], rows[1], rows[2], rows[3]) = (s0 + d0, s1 + d1, s2 + d2, s3 + d3)
    (rows[7], rows[6], rows[5], rows[4]) = (s0 - d0, s1 - d1, s2 - d2, s3 - d3)
  }

  // Each of these three is a symmetric matrix, and so serves in both directions. The numbers are cos(k pi / 16) / 2.

  @inline(__always) private static func level(_ a: Row, _ b: Row) -> (Row, Row) {
    let c4 = Row(repeating: 0.353_553_39)
    return ((a + b) * c4, (a - b) * c4)
  }

  @inline(__always) private static func tilt(_ a: Row, _ b: Row) -> (Row, Row) {
    let (c2, c6) = (Row(repeating: 0.461_939_77), Row(repeating: 0.191_341_72))
    return (sum(a, c2, b, c6), difference(a, c6, b, c2))
  }

  @inline(__always) private static func odd(_ a: Row, _ b: Row, _ c: Row, _ d: Row) -> (Row, Row, Row, Row) {
    let (c1, c3) = (Row(repeating: 0.490_392_64), Row(repeating: 0.415_734_81))
    let (c5, c7) = (Row(repeating: 0.277_785_12), Row(repeating: 0.097_545_16))
    let first: Row = sum(a, c1, b, c3) + sum(c, c5, d, c7)
    let second: Row = difference(a, c3, b, c7) - sum(c, c1, d, c5)
    let third: Row = difference(a, c5, b, c1) + sum(c, c7, d, c3)
    let fourth: Row = difference(a, c7, b, c5) + difference(c, c3, d, c1)
    return (first, second, third, fourth)
  }

  @inline(__always) private static func sum(_ a: Row, _ b: Row, _ c: Row, _ d: Row) -> Row {
    a * b + c * d
  }

  @inline(__always) private static func difference(_ a: Row, _ b: Row, _ c: Row, _ d: Row) -> Row {
    a * b - c * d
  }
}

// These hide the standard library's, which the compiler takes apart into scalars and does not put back together.
extension SIMD8<Float> {
  @inline(__always) static func + (a: Self, b: Self) -> Self { floats_add(a, b) }
  @inline(__always) static func - (a: Self, b: Self) -> Self { floats_subtract(a, b) }
  @inline(__always) static func * (a: Self, b: Self) -> Self { floats_multiply(a, b) }
}
