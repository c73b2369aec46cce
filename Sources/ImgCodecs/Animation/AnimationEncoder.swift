import ImgPixels

/// Writes the frames of an animation in some format.
protocol AnimationEncoder: AnyObject {
  /// Adds a frame to the file. These run in order.
  typealias Append = () throws -> Void
  /// The costly part of a frame. It runs on any thread, beside others, and changes no state of the encoder.
  typealias Compression = () throws -> Append

  /// Is called in order. `last` is the frame before, and nobody changes either.
  func take(_ frame: ByteBuffer, at index: Int, after last: ByteBuffer?) throws -> Compression

  /// Nothing is written before this, so that a failure sends nothing down a pipe.
  func finish(_ output: ByteOutput) throws
}

/// How a format writes animations.
struct AnimationSupport: Sendable {
  /// The shortest delay in seconds that it can state, and that browsers honour.
  var shortestDelay: Double = 0.011
  /// The longest delay in seconds that it can state.
  var longestDelay: Double = .infinity
  /// Whether its frames have alpha even if they are opaque, to mark what has not changed.
  var needsAlpha: Bool = true
  /// Fits rows to what the format can store, before they are compared with those of the last frame.
  var prepareRows: @Sendable (UnsafeMutableRawBufferPointer) -> Void = { _ in }
  let makeEncoder: @Sendable (AnimationJob) throws -> any AnimationEncoder
  /// Writes a file's own frames with another timeline and other metadata, where encoding them again could lose colours.
  var copy: (@Sendable (ByteSource, AnimationJob, ByteOutput) throws -> Void)?
}

/// What animation to write, already fitted to the format.
struct AnimationJob {
  let picture: EncodingJob
  let timeline: Timeline
  /// Set if all frames are to share a palette. It holds the colours of all of them.
  var histogram: ColorHistogram?
  /// Whether some frame is known to have a pixel that is not opaque.
  let isTransparent: Bool

  /// The delays in a format's unit. Those of a file in the same format stay as they are.
  func delays(perSecond unit: Int, upTo limit: Int) -> [Int] {
    if let stated = timeline.delays(statedBy: picture.format.name),
      stated.allSatisfy({ $0.ticksPerSecond == unit })
    {
      return stated.map(\.ticks)
    }
    let shortest = (picture.format.animation?.shortestDelay ?? 0) * Double(unit)
    return timeline.ticks(perSecond: unit, within: Int(saturating: shortest - 1e-6, rounding: .up)...limit)
  }
}
