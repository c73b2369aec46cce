/// How long a frame stays, as the fraction of a second that a file would state.
package struct FrameDelay: Hashable, Sendable {
  package static let rateRange: ClosedRange<Double> = 0.01...1000

  package let ticks: Int
  package let ticksPerSecond: Int

  /// `ticksPerSecond` must be above 0.
  package init(ticks: Int, perSecond ticksPerSecond: Int) {
    self.ticks = ticks
    self.ticksPerSecond = ticksPerSecond
  }

  /// The rate must be in ``rateRange``. Television's, such as 30000 / 1001, stay exact.
  package init(framesPerSecond rate: Double) {
    let ticks = (1...1001).first { abs(rate * Double($0) - (rate * Double($0)).rounded()) < 1e-9 } ?? 1000
    self.init(ticks: ticks, perSecond: Int(saturating: rate * Double(ticks)))
  }

  package var seconds: Double { Double(ticks) / Double(ticksPerSecond) }

  /// Browsers show a frame for 100 ms if it asks for 10 ms or less, and files rely on that.
  var inBrowsers: FrameDelay { seconds <= 0.01 ? FrameDelay(ticks: 10, perSecond: 100) : self }
}
