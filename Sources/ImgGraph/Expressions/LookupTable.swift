import ImgSystem

/// Numbers that a kernel can pick from by position. Equal tables share their memory.
package final class LookupTable: @unchecked Sendable {
  /// The most entries that a float can tell apart after rounding.
  package static let maximumCount: Int = 1 << 23

  /// The entries stay at this address for as long as the table lives.
  package let start: UnsafePointer<Float>
  package let count: Int
  package let fingerprint: Fingerprint
  private let entries: Entries

  /// Takes from one to ``maximumCount`` values.
  package init(_ values: [Float]) {
    precondition((1...Self.maximumCount).contains(values.count))
    var fingerprint = Fingerprint("table")
    fingerprint.combine(values)
    entries = Entries.shared(values, fingerprint: fingerprint)
    start = entries.start
    count = values.count
    self.fingerprint = fingerprint
  }

  package var values: [Float] { Array(UnsafeBufferPointer(start: start, count: count)) }

  /// The entry nearest to a position, as a kernel picks it.
  package func value(at position: Float) -> Float { start[PixelMath.index(position, last: Float(count - 1))] }

  /// Samples a function at `count` evenly spaced points from 0 to 1.
  package convenience init(count: Int, sampling function: (Double) -> Double) {
    self.init((0..<count).map { Float(function(Double($0) / Double(max(count - 1, 1)))) })
  }

  /// The entry nearest to `index`. Beyond the ends, the first or the last.
  package subscript(index: Scalar) -> Scalar { Scalar(.lookup(self), [index]) }

  /// Spreads the entries over 0...1 and joins them with straight lines. Beyond the ends, the first or the last.
  package func interpolated(at position: Scalar) -> Scalar {
    let scaled = clamp(position) * Scalar(count - 1)
    let index = floor(scaled)
    return mix(self[index], self[index + 1], scaled - index)
  }
}

/// The memory of all living tables with one fingerprint.
private final class Entries: @unchecked Sendable {
  private struct Reference: Sendable {
    weak var entries: Entries?
    /// Tells a dying holder from its successor.
    let address: Int
  }

  private static let living = Locked<[Fingerprint: Reference]>([:])

  let start: UnsafePointer<Float>
  private let fingerprint: Fingerprint

  static func shared(_ values: [Float], fingerprint: Fingerprint) -> Entries {
    living.withLock { living in
      if let known = living[fingerprint]?.entries { return known }
      let entries = Entries(values, fingerprint: fingerprint)
      living[fingerprint] = Reference(entries: entries, address: Int(bitPattern: entries.start))
      return entries
    }
  }

  private init(_ values: [Float], fingerprint: Fingerprint) {
    let copy = UnsafeMutablePointer<Float>.allocate(capacity: values.count)
    copy.initialize(from: values, count: values.count)
    start = UnsafePointer(copy)
    self.fingerprint = fingerprint
  }

  deinit {
    let (key, address) = (fingerprint, Int(bitPattern: start))
    Self.living.withLock { if $0[key]?.address == address { $0[key] = nil } }
    start.deallocate()
  }
}
