import ImgDSL
import ImgSystem

/// One picture's time. Waiting for other pictures to free memory does not count.
struct TimeLimit {
  let seconds: Double?
  private var used: Double = 0

  init(seconds: Double?) { self.seconds = seconds }

  mutating func counting<Value>(_ work: (Cancellation?) throws -> Value) throws -> Value {
    guard let seconds else { return try work(nil) }
    let (stopwatch, cancellation) = (Stopwatch(), Cancellation(timeout: max(seconds - used, 0)))
    defer { used += stopwatch.seconds }
    do {
      return try work(cancellation)
    } catch  where cancellation.isCancelled {
      throw ImageError.timedOut(after: seconds)
    }
  }
}
