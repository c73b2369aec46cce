import ImgDSL
import ImgSystem
import ImgWorkbench

/// The picture above a panel of sliders, on the whole screen.
final class TuningScreen {
  /// A slow render gives way to a newer value after this long. A quick one is finished, so that a held key shows motion.
  private static let patienceSeconds: Double = 0.25

  private let repl: REPL
  private var tuning: Tuning
  private var selection = 0
  private var status = ""
  private var isValid = true
  private var drawnSize: PixelSize?

  private var display: Display { repl.display }

  init(_ tuning: Tuning, in repl: REPL) {
    self.tuning = tuning
    self.repl = repl
  }

  /// The draft with the new values, or nil if they are dropped or the same as before.
  func run() throws -> Draft? {
    try TerminalMode.fullScreen {
      defer { try? display.present(display.clearing) }
      try display.present(display.clearing)
      let showsPicture = display.style != .none && repl.bench.hasPicture
      var isStale = true
      while true {
        // Keys that are waiting come first, so that the picture never falls behind.
        if !repl.keyboard.hasInput {
          try display.present(panel)
          if isStale { isStale = try !refresh(showsPicture: showsPicture) }
        }
        let (key, before) = (repl.keyboard.nextKey(), tuning.sliders.map(\.value))
        if key == .cancel { return nil }
        if key == .enter, (try? repl.bench.subject(of: tuning.draft)) != nil {
          return tuning.hasChanges ? tuning.draft : nil
        }
        try handle(key)
        isStale = isStale || key == .redraw || tuning.sliders.map(\.value) != before
      }
    }
  }

  private func handle(_ key: Key) throws {
    let count = tuning.sliders.count
    switch key {
    case .up: selection = (selection + count - 1) % count
    case .down: selection = (selection + 1) % count
    case .left(let isFar): tuning.sliders[selection].move(by: isFar ? -5 : -1)
    case .right(let isFar): tuning.sliders[selection].move(by: isFar ? 5 : 1)
    case .pageDown: tuning.sliders[selection].move(by: -5)
    case .pageUp: tuning.sliders[selection].move(by: 5)
    case .home: tuning.sliders[selection].move(to: -.infinity)
    case .end: tuning.sliders[selection].move(to: .infinity)
    case .reset: tuning.sliders[selection].reset()
    case .redraw: try display.present(display.clearing)
    case .enter, .cancel, .other: break
    }
  }

  /// False if the render was given up.
  private func refresh(showsPicture: Bool) throws -> Bool {
    let stopwatch = Stopwatch()
    var picture = ""
    do {
      let subject = try repl.bench.subject(of: tuning.draft)
      (status, isValid) = ("", true)
      if showsPicture {
        let box = display.box(columns: display.columns, rows: panelTop - 1)
        let isOutdated = { [repl] in stopwatch.seconds > Self.patienceSeconds && repl.keyboard.hasInput }
        let canvas = try Supervisor.run(label: nil, isOutdated: isOutdated) {
          try repl.bench.previewer.canvas(of: subject, fitting: box, $0)
        }
        let milliseconds = (1000 * stopwatch.seconds).description(places: 1)
        status = "\(canvas.size.width) x \(canvas.size.height) preview in \(milliseconds) ms"
        picture = try display.drawing(canvas, row: 0, column: 0, slot: 0)
        if drawnSize != canvas.size { picture = display.clearing + picture }
        drawnSize = canvas.size
      }
    } catch is Supervisor.Stopped {
      return false
    } catch {
      (status, isValid) = (Failure(error).message, false)
    }
    picture += panel
    try display.present(picture)
    return true
  }

  private var visibleCount: Int { min(tuning.sliders.count, max(display.rows / 3, 1)) }
  private var panelTop: Int { display.rows - visibleCount - 2 }

  private var panel: String {
    let console = Console.output
    let first = max(selection - visibleCount + 1, 0)
    let heading = [
      console.styled(tuning.title.printable, .bold), tuning.text(aroundSlider: selection).printable,
      console.styled(status.printable, isValid ? .dim : .error),
    ]
    let keys = "←→ move (Shift: faster)  ↑↓ choose  r reset  Enter keep  Esc drop"
    let lines =
      [(isValid ? heading : [heading[2]]).joined(separator: "  ")] + (first..<first + visibleCount).map(row)
      + [console.styled(keys, .dim)]
    return lines.enumerated().map { Display.move(row: panelTop + $0) + "\u{1B}[2K" + $1 }.joined()
  }

  private func row(_ index: Int) -> String {
    let slider = tuning.sliders[index]
    let labelWidth = min(tuning.sliders.map(\.label.count).max() ?? 0, 28)
    let length = (display.columns - labelWidth - 16).limited(to: 5...51)
    let knob = Int(length: slider.position * Double(length - 1)).limited(to: 0...length - 1)
    let track = String(repeating: "━", count: knob) + "●" + String(repeating: "─", count: length - 1 - knob)
    let text =
      "\(slider.label.printable.prefix(labelWidth).padded(to: labelWidth))  \(track)  \(slider.caption)"
    return index == selection ? Console.output.styled("> " + text, .note) : "  " + text
  }
}
