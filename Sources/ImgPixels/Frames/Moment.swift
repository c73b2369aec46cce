/// Where a frame stands in its animation.
package struct Moment: Hashable, Sendable {
  package static let still = Moment(frame: 0, frameCount: 1, time: 0)

  /// From 0.
  package let frame: Int
  /// Nil in a stream, whose end is not known.
  package let frameCount: Int?
  /// In seconds.
  package let time: Double

  package init(frame: Int, frameCount: Int?, time: Double) {
    self.frame = frame
    self.frameCount = frameCount
    self.time = time
  }

  package var progress: Double? { frameCount.map { Double(frame) / Double($0) } }
  package var isStill: Bool { frameCount == 1 }
}
