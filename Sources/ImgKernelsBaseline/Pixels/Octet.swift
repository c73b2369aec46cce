import CVectors

/// Eight floats in two halves, for loops that shuffle them. The compiler takes a `SIMD8` apart into scalars, and
/// then fails to put those back together.
struct Octet {
  private let lanes: SIMD8<Float>

  @inline(__always) private init(_ lanes: SIMD8<Float>) { self.lanes = lanes }

  @inline(__always) init(_ low: SIMD4<Float>, _ high: SIMD4<Float>) { lanes = floats_joined(low, high) }

  @inline(__always) init(at address: UnsafePointer<Float>) { lanes = load(SIMD8.self, address) }

  /// Four floats from each address.
  @inline(__always) init(at low: UnsafePointer<Float>, and high: UnsafePointer<Float>) {
    self.init(load(SIMD4.self, low), load(SIMD4.self, high))
  }

  @inline(__always) var low: SIMD4<Float> { floats_low(lanes) }
  @inline(__always) var high: SIMD4<Float> { floats_high(lanes) }

  @inline(__always) func write(to address: UnsafeMutablePointer<Float>) { store(lanes, address) }

  @inline(__always) static func + (a: Octet, b: Octet) -> Octet { Octet(floats_add(a.lanes, b.lanes)) }
  @inline(__always) static func - (a: Octet, b: Octet) -> Octet { Octet(floats_subtract(a.lanes, b.lanes)) }
  @inline(__always) static func * (a: Octet, b: Octet) -> Octet { Octet(floats_multiply(a.lanes, b.lanes)) }

  @inline(__always) static func min(_ a: Octet, _ b: Octet) -> Octet { Octet(floats_min(a.lanes, b.lanes)) }
  @inline(__always) static func max(_ a: Octet, _ b: Octet) -> Octet { Octet(floats_max(a.lanes, b.lanes)) }

  /// In each half, the first and third lanes of `a` and then of `b`.
  @inline(__always) static func evens(_ a: Octet, _ b: Octet) -> Octet {
    Octet(floats_evens(a.lanes, b.lanes))
  }

  /// In each half, the second and fourth lanes of `a` and then of `b`.
  @inline(__always) static func odds(_ a: Octet, _ b: Octet) -> Octet { Octet(floats_odds(a.lanes, b.lanes)) }

}

@inline(__always) func load<Vector: BitwiseCopyable>(_ type: Vector.Type, _ address: UnsafePointer<Float>)
  -> Vector
{
  UnsafeRawPointer(address).loadUnaligned(as: type)
}

@inline(__always) func store<Vector: BitwiseCopyable>(
  _ vector: Vector, _ address: UnsafeMutablePointer<Float>
) {
  UnsafeMutableRawPointer(address).storeBytes(of: vector, as: Vector.self)
}
