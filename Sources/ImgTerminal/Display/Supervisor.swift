import ImgDSL
import ImgWorkbench

/// Follows the renders of one command: it moves a progress bar, and stops them at Ctrl-C.
package final class Supervisor: RenderSupervisor {
  /// Thrown in place of a render's own error once it has been stopped.
  struct Stopped: Error {}

  package let cancellation = Cancellation()
  /// Which of how many renders is under way.
  package var part: (index: Int, count: Int) = (0, 1)
  private let bar: ProgressBar?
  private let isOutdated: () -> Bool

  private init(label: String?, isOutdated: @escaping () -> Bool) {
    bar = label.map(ProgressBar.init)
    self.isOutdated = isOutdated
  }

  /// - Parameters:
  ///   - label: Without one, there is no bar.
  ///   - isOutdated: A further reason to stop.
  package static func run<Result>(
    label: String?, isOutdated: @escaping () -> Bool = { false }, _ work: (Supervisor) throws -> Result
  ) throws -> Result {
    let supervisor = Supervisor(label: label, isOutdated: isOutdated)
    defer { supervisor.bar?.clear() }
    do {
      return try work(supervisor)
    } catch  where supervisor.cancellation.isCancelled {
      throw Stopped()
    }
  }

  package func progress(_ fraction: Double) {
    if Signals.isInterrupted || isOutdated() { cancellation.cancel() }
    bar?.update(fraction: (Double(part.index) + fraction) / Double(part.count))
  }
}
