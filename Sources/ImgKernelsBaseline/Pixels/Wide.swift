import CVectors

/// Sixteen floats in four quarters. Narrower processors take a quarter or a half at a time.
struct Wide {
  typealias Four = (Wide, Wide, Wide, Wide)

  private let lanes: SIMD16<Float>

  @inline(__always) private init(_ lanes: SIMD16<Float>) { self.lanes = lanes }

  @inline(__always) init(_ value: Float) { lanes = wide_repeating(value) }

  @inline(__always) init(at address: UnsafePointer<Float>) { lanes = load(SIMD16.self, address) }

  /// Each of four floats fills a quarter.
  @inline(__always) init(spreading address: UnsafePointer<Float>) {
    lanes = wide_spread(load(SIMD4.self, address))
  }

  @inline(__always) init(quartersAt address: (_ quarter: Int) -> UnsafeMutablePointer<Float>) {
    lanes = wide_joined(
      load(SIMD4.self, address(0)), load(SIMD4.self, address(1)), load(SIMD4.self, address(2)),
      load(SIMD4.self, address(3)))
  }

  @inline(__always) func write(to address: UnsafeMutablePointer<Float>) { store(lanes, address) }

  @inline(__always) func write(quartersTo address: (_ quarter: Int) -> UnsafeMutablePointer<Float>) {
    store(wide_quarter(lanes, 0), address(0))
    store(wide_quarter(lanes, 1), address(1))
    store(wide_quarter(lanes, 2), address(2))
    store(wide_quarter(lanes, 3), address(3))
  }

  @inline(__always) static func + (a: Wide, b: Wide) -> Wide { Wide(wide_add(a.lanes, b.lanes)) }
  @inline(__always) static func * (a: Wide, b: Wide) -> Wide { Wide(wide_multiply(a.lanes, b.lanes)) }
  @inline(__always) static func min(_ a: Wide, _ b: Wide) -> Wide { Wide(wide_min(a.lanes, b.lanes)) }
  @inline(__always) static func max(_ a: Wide, _ b: Wide) -> Wide { Wide(wide_max(a.lanes, b.lanes)) }
  @inline(__always) static func / (a: Wide, b: Wide) -> Wide { Wide(wide_divide(a.lanes, b.lanes)) }

  @inline(__always) var squareRoot: Wide { Wide(wide_square_root(lanes)) }

  @inline(__always) func choosing(ifPositive yes: Wide, else no: Wide) -> Wide {
    Wide(wide_if_less(wide_repeating(0), lanes, yes.lanes, no.lanes))
  }

  @inline(__always) func isAnywhere(below other: Wide) -> Bool { wide_is_any_less(lanes, other.lanes) }

  /// Exchanges rows and columns in each of the four squares that their quarters make.
  @inline(__always) static func transposed(_ rows: Four) -> Four {
    let (a, b) = (wide_low_singles(rows.0.lanes, rows.1.lanes), wide_low_singles(rows.2.lanes, rows.3.lanes))
    let (c, d) = (
      wide_high_singles(rows.0.lanes, rows.1.lanes), wide_high_singles(rows.2.lanes, rows.3.lanes)
    )
    return (
      Wide(wide_low_pairs(a, b)), Wide(wide_high_pairs(a, b)), Wide(wide_low_pairs(c, d)),
      Wide(wide_high_pairs(c, d))
    )
  }

  /// The first result holds the first quarter of each, and so on.
  @inline(__always) static func quartersTransposed(_ rows: Four) -> Four {
    let (a, b) = (
      wide_first_quarters(rows.0.lanes, rows.1.lanes), wide_first_quarters(rows.2.lanes, rows.3.lanes)
    )
    let (c, d) = (
      wide_last_quarters(rows.0.lanes, rows.1.lanes), wide_last_quarters(rows.2.lanes, rows.3.lanes)
    )
    return (
      Wide(wide_even_quarters(a, b)), Wide(wide_odd_quarters(a, b)), Wide(wide_even_quarters(c, d)),
      Wide(wide_odd_quarters(c, d))
    )
  }

  /// For each of the four, the sum of its quarters as `(p + r) + (q + s)`.
  @inline(__always) static func totals(_ four: Four) -> Wide {
    @inline(__always) func folded(_ a: Wide, _ b: Wide) -> SIMD16<Float> {
      wide_add(wide_first_quarters(a.lanes, b.lanes), wide_last_quarters(a.lanes, b.lanes))
    }
    let (a, b) = (folded(four.0, four.1), folded(four.2, four.3))
    return Wide(wide_add(wide_even_quarters(a, b), wide_odd_quarters(a, b)))
  }

  /// For each of the four, the lesser of its two middle quarters.
  @inline(__always) static func lesserMiddles(_ four: Four) -> Wide {
    let (a, b) = (
      wide_middle_quarters(four.0.lanes, four.1.lanes), wide_middle_quarters(four.2.lanes, four.3.lanes)
    )
    return Wide(wide_min(wide_even_quarters(a, b), wide_odd_quarters(a, b)))
  }

  @inline(__always) static func four(_ make: (_ index: Int) -> Wide) -> Four {
    (make(0), make(1), make(2), make(3))
  }

  @inline(__always) static func forEach(of four: Four, _ body: (_ index: Int, Wide) -> Void) {
    body(0, four.0)
    body(1, four.1)
    body(2, four.2)
    body(3, four.3)
  }
}
