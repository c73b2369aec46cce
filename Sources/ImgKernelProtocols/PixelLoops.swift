import ImgPixels

/// One operation over a span of pixels. Its operands are indices into a table of addresses.
@usableFromInline package struct SpanInstruction: Sendable {
  package enum Action: Sendable {
    case operation(Operator)
    /// `a` is the position, `b` the table, and `c` holds its last index.
    case lookUp
    /// `a`, times the float whose bits are `b`, is one of `c` terms in a row. They are added up from the first.
    case term
    /// A term that is `a` times `b`.
    case product
  }

  /// The uniformity of a sum's first term, if any of its terms is a product.
  @inlinable package static var hasProducts: UInt8 { 16 }

  package var action: Action
  /// Bits 0 to 2 are set where `a`, `b` and `c` are one value for the whole span, and bit 3 where the result is.
  package var uniformity: UInt8
  package var result: Int32
  package var a: Int32
  package var b: Int32
  package var c: Int32

  package init(_ action: Action, uniformity: UInt8, result: Int32, a: Int32, b: Int32, c: Int32) {
    self.action = action
    self.uniformity = uniformity
    self.result = result
    self.a = a
    self.b = b
    self.c = c
  }
}

/// A view of pixels as four floats each, whatever their layout.
@usableFromInline package struct InterleavedPixels {
  @usableFromInline package let start: UnsafeMutablePointer<Float>
  @usableFromInline package let rect: PixelRect
  /// Floats from a pixel to the one below it.
  @usableFromInline package let rowStride: Int

  package init(start: UnsafeMutablePointer<Float>, rect: PixelRect, rowStride: Int) {
    self.start = start
    self.rect = rect
    self.rowStride = rowStride
  }
}

/// The renderer's hot loops. Every instruction set's build gives the same bits.
///
/// A loop that is "padded" may read and write up to the next multiple of 16 floats.
package protocol PixelLoops: Sendable {
  /// Runs a program over `count` pixels. Padded.
  func run(
    _ program: UnsafeBufferPointer<SpanInstruction>, slots: UnsafePointer<UnsafeMutablePointer<Float>>,
    count: Int)

  /// `result[i]` is the sum of `weights[k] * first[i + k * stride]`, from the first weight on. Padded.
  func weightedSum(
    into result: UnsafeMutablePointer<Float>, count: Int, first: UnsafePointer<Float>, stride: Int,
    weights: UnsafeBufferPointer<Float>)

  /// Fills column `i` of `result` with the sum of `tapCount` columns of `source`, from x = `starts[i]` on, each
  /// times its weight. `tapCount` is a multiple of 4. Padded.
  func resampleRows(
    into result: Planes, from source: Planes, starts: UnsafePointer<Int32>, weights: UnsafePointer<Float>,
    tapCount: Int)

  /// As ``weightedSum(into:count:first:stride:weights:)``, but the least of the taps whose weight is 0. Padded.
  func least(
    into result: UnsafeMutablePointer<Float>, count: Int, first: UnsafePointer<Float>, stride: Int,
    weights: UnsafeBufferPointer<Float>)

  /// As ``resampleRows(into:from:starts:weights:tapCount:)``, but the least of the taps, each plus its weight.
  /// Padded.
  func leastAlongRows(
    into result: Planes, from source: Planes, starts: UnsafePointer<Int32>, weights: UnsafePointer<Float>,
    tapCount: Int)

  /// Applies `PixelMath.limitingRinging` to the colours of `result`. Padded.
  func limitRinging(of result: Planes, least: Planes)

  /// The least and the greatest of a plane's values, none of which is NaN.
  func range(of planes: Planes, plane: Int) -> (low: Float, high: Float)

  /// Fills `result` from `source` at the positions that `coordinates` holds, reading 1 or 2 pixels an axis.
  func sample(into result: Planes, from source: Planes, at coordinates: Planes, tapCount: Int)

  /// Padded.
  func interleave(_ source: Planes, into pixels: InterleavedPixels)

  /// As ``sample(into:from:at:tapCount:)``, but with 4 pixels an axis.
  func sampleCubically(
    into result: Planes, from pixels: InterleavedPixels, at coordinates: Planes, limitsRinging: Bool)

  /// Turns interleaved samples into planes. `tables`, if any, give each colour plane's value for every code.
  func unpack(
    into result: Planes, from samples: UnsafeRawPointer, bytesPerRow: Int, type: SampleType,
    tables: UnsafePointer<UnsafePointer<Float>>?)

  /// Copies a rectangle of 8-bit pixels.
  ///
  /// - Parameters:
  ///   - steps: The bytes from a pixel of the source to the one that goes to its right, and below it.
  ///   - tables: If any, 256 bytes for each channel, which replace its values.
  func copyPixels(
    into result: UnsafeMutablePointer<UInt8>, bytesPerRow: Int, size: (width: Int, height: Int),
    channels: Int,
    from source: UnsafePointer<UInt8>, steps: (right: Int, down: Int), tables: UnsafePointer<UInt8>?)

  /// Turns planes into interleaved samples. Integers are clamped and rounded, and NaN becomes 0.
  ///
  /// - Parameter appliesCurve: Whether 8-bit colours go through `PixelMath.encodeClamped` first.
  func pack(
    _ planes: Planes, into samples: UnsafeMutableRawPointer, bytesPerRow: Int, type: SampleType,
    appliesCurve: Bool)
}
