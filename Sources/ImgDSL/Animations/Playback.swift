import ImgPixels
import ImgSystem

/// A timeline in plain values, for the front ends.
package struct Playback: Sendable {
  /// In seconds, as they are shown.
  package let delays: [Double]
  package let duration: Double
  /// 0 is for ever.
  package let loopCount: Int

  package init(_ timeline: Timeline) {
    (delays, duration, loopCount) = (timeline.delays.map(\.seconds), timeline.duration, timeline.loopCount)
  }

  /// Such as "2 s, 12 frames a second".
  package var timing: String {
    let (least, most) = (delays.min() ?? 0, delays.max() ?? 0)
    let pace =
      least == most
      ? "\(Self.brief(1 / most)) frames a second"
      : "\(Self.brief(1000 * least)) to \(Self.brief(1000 * most)) ms a frame"
    return "\(Self.brief(duration)) s, \(pace)"
  }

  package var loops: String { loopCount == 0 ? "for ever" : loopCount == 1 ? "once" : "\(loopCount) times" }

  /// With up to two decimals.
  package static func brief(_ number: Double) -> String {
    let hundredths = (100 * number).rounded()
    let places =
      [(100.0, 0), (10.0, 1)].first { hundredths.truncatingRemainder(dividingBy: $0.0) == 0 }?.1 ?? 2
    return number.description(places: places)
  }
}
