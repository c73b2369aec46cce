import ImgDSL
import ImgSystem

/// A line on standard error that appears only on a terminal, and only once the work has proved long.
package final class ProgressBar: Sendable {
  private struct State {
    var nextDrawing: Double = 0.5
    var isVisible: Bool = false
  }

  private let label: String
  private let stopwatch = Stopwatch()
  private let state = Locked(State())

  package init(label: String) {
    self.label = label.printable
  }

  /// May be called from any thread, as often as one likes. `detail` follows the label.
  package func update(fraction: Double, detail: String = "") {
    guard Console.error.isTerminal else { return }
    state.withLock { state in
      let now = stopwatch.seconds
      guard now >= state.nextDrawing else { return }
      state = State(nextDrawing: now + 0.1, isVisible: true)
      let text = detail.isEmpty ? label : "\(label) \(detail.printable)"
      // Wrapping is off meanwhile, since a label of wide characters takes more columns than it counts.
      let line = Self.line(fraction: fraction, label: text, columns: Console.error.columns)
      Console.log("\r\u{1B}[?7l\(line)\u{1B}[K\u{1B}[?7h")
    }
  }

  /// Erases the bar. Call it before printing anything else; a later update draws the bar again.
  package func clear() {
    state.withLock { state in
      if state.isVisible { Self.eraseLine() }
      state.isVisible = false
    }
  }

  /// Erases whichever bar may be showing.
  package static func eraseLine() {
    if Console.error.isTerminal { Console.log("\r\u{1B}[K") }
  }

  static func line(fraction: Double, label: String, columns: Int) -> String {
    let done = fraction > 0 ? min(fraction, 1) : 0
    let cells = min(30, columns / 3)
    let filled = Int(done * Double(cells))
    let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: cells - filled)
    let percentage = "\(Int(done * 100))%".padded(to: 4)
    return String("\(bar) \(percentage) \(label)".prefix(max(0, columns - 1)))
  }
}
