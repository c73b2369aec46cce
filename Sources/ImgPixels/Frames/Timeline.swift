/// When each frame of an animation is shown, and how often all of them are.
package struct Timeline: Hashable, Sendable {
  package static let frameLimit: Int = 100_000
  /// The most that every format can state.
  package static let loopLimit: Int = 65_535
  /// All of an animation's frames together may have this many times the pixels that one picture may.
  package static let pixelLimitFactor: Int = 20
  package static let standardRate: Double = 25
  package static let still = Timeline(frameCount: 1, framesPerSecond: standardRate, loopCount: 0)

  /// As they are shown. There is at least one.
  package let delays: [FrameDelay]
  /// How many times it plays. 0 is for ever.
  package let loopCount: Int
  /// In seconds, and then the end of the last frame.
  private let starts: [Double]
  /// The name of the format of the file that it comes from, and what that file states.
  private let format: String?
  private let stated: [FrameDelay]

  /// - Parameter format: Set if the delays are a file's, and so are to be shown as a browser would.
  package init(delays stated: [FrameDelay], loopCount: Int, format: String?) {
    precondition(!stated.isEmpty)
    (self.stated, self.format, self.loopCount) = (stated, format, min(loopCount, Self.loopLimit))
    delays = format == nil ? stated : stated.map(\.inBrowsers)
    // Ticks add up exactly, which seconds do not.
    var (starts, base, ticks, unit) = ([0.0], 0.0, 0.0, 0)
    for delay in delays {
      if delay.ticksPerSecond != unit {
        (base, ticks, unit) = (starts[starts.count - 1], 0, delay.ticksPerSecond)
      }
      ticks += Double(delay.ticks)
      starts.append(base + ticks / Double(unit))
    }
    self.starts = starts
  }

  package init(frameCount: Int, framesPerSecond: Double, loopCount: Int) {
    let delays = [FrameDelay](repeating: FrameDelay(framesPerSecond: framesPerSecond), count: frameCount)
    self.init(delays: delays, loopCount: loopCount, format: nil)
  }

  package var frameCount: Int { delays.count }
  package var isAnimated: Bool { frameCount > 1 }
  /// Of one play, in seconds.
  package var duration: Double { starts[frameCount] }

  package func moment(ofFrame frame: Int) -> Moment {
    Moment(frame: frame, frameCount: frameCount, time: starts[frame])
  }

  /// The frame that shows at a time, if it loops for ever.
  package func frame(at time: Double) -> Int {
    // A time that is a frame's start must not fall just short of it by rounding.
    let position = (time + 1e-7).truncatingRemainder(dividingBy: duration)
    var (low, high) = (0, frameCount)
    while high - low > 1 {
      let middle = (low + high) / 2
      if starts[middle] <= position { low = middle } else { high = middle }
    }
    return low
  }

  /// With what is given in place of its own. Further frames repeat its delays from the first.
  package func replacing(frameCount count: Int?, framesPerSecond: Double?, loopCount loops: Int?) -> Timeline
  {
    let (count, loops) = (count ?? frameCount, loops ?? loopCount)
    if let framesPerSecond {
      return Timeline(frameCount: count, framesPerSecond: framesPerSecond, loopCount: loops)
    }
    return Timeline(delays: (0..<count).map { stated[$0 % frameCount] }, loopCount: loops, format: format)
  }

  /// What its file states, if that is in the format with this name.
  package func delays(statedBy name: String) -> [FrameDelay]? { format == name ? stated : nil }

  /// The delays in a format's unit. Each frame's end is rounded, and not its length, so the errors do not add up.
  package func ticks(perSecond unit: Int, within range: ClosedRange<Int>) -> [Int] {
    let marks = starts.map { Int(min($0 * Double(unit), 1e18).rounded()) }
    return zip(marks.dropFirst(), marks).map { ($0 - $1).clamped(to: range) }
  }

  /// The most pixels that all frames together may have.
  package static func pixelLimit(forPictureLimit limit: Int) -> Int {
    min(limit, .max / pixelLimitFactor) * pixelLimitFactor
  }
}
