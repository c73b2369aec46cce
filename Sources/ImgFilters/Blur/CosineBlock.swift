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
    let (a, b, c, d) = (other.rows[0], other.rows[1], other.rows[2], other.rows[3])
    let (e, f, g, h) = (other.rows[4], other.rows[5], other.rows[6], other.rows[7])
    @inline(__always) func column(_ x: Int) -> Row { Row(a[x], b[x], c[x], d[x], e[x], f[x], g[x], h[x]) }
    (rows[0], rows[1], rows[2], rows[3]) = (column(0), column(1), column(2), column(3))
    (rows[4], rows[5], rows[6], rows[7]) = (column(4), column(5), column(6), column(7))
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

  @inline(__always) private static func sum(_ a: Row, _ b: Row, _ c: Row, _ d: Row) -> Row { a * b + c * d }

  @inline(__always) private static func difference(_ a: Row, _ b: Row, _ c: Row, _ d: Row) -> Row {
    a * b - c * d
  }
}
