import ImgFilters
import ImgSyntax

/// What an `animate` statement names.
package struct AnimationSettings: Sendable {
  /// A name that can follow `animate with`.
  enum Name: String, CaseIterable {
    case frames, fps, loop
  }

  /// What a still gets if `frames` is left out: a second's worth.
  private static func frameCount(at rate: Double) -> Int { max(Int(saturating: rate), 2) }

  package internal(set) var frameCount: Int?
  package internal(set) var framesPerSecond: Double?
  package internal(set) var loopCount: Int?
  package let location: SourceLocation

  /// The timeline of the result, for an input that has this one.
  package func timeline(over input: Timeline) -> Timeline {
    let standard = input.isAnimated ? nil : Self.frameCount(at: framesPerSecond ?? Timeline.standardRate)
    return input.replacing(
      frameCount: frameCount ?? standard, framesPerSecond: framesPerSecond, loopCount: loopCount)
  }

  /// Checks a value as far as it is known, and puts a known one in its place.
  mutating func read(_ value: Value, as name: Name) throws(Problem) {
    func whole(in range: ClosedRange<Int>, hint: String? = nil) throws(Problem) -> Int? {
      guard let number = try value.wholeNumber(for: "'\(name)'") else { return nil }
      guard range.contains(number) else {
        throw .value(
          "'\(name)' must be from \(range.lowerBound) to \(range.upperBound), not \(value.literal ?? "")",
          hint: hint)
      }
      return number
    }
    let loopHint = "it is how many times the animation plays, and 0 is for ever"
    switch name {
    case .frames: frameCount = try whole(in: 1...Timeline.frameLimit)
    case .loop where value.type == .boolean:
      throw .type("'loop' takes a number, not \(value.noun)", hint: loopHint)
    case .loop: loopCount = try whole(in: 0...Timeline.loopLimit, hint: loopHint)
    case .fps:
      guard value.fits(.number) else { throw .type("'fps' must be a number, not \(value.noun)") }
      guard case .number(let quantity) = value, let rate = quantity.magnitude.fixed else { return }
      guard quantity.unit == nil, FrameDelay.rateRange.contains(rate) else {
        throw .value("'fps' must be from 0.01 to 1000, not \(value.literal ?? "")")
      }
      framesPerSecond = rate
    }
  }
}
