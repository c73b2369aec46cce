import ImgDSL
import ImgSystem
import ImgWorkbench

/// The state of a REPL: a workbench, and the means to show it.
package final class REPL {
  let options: REPLOptions
  let isInteractive: Bool
  let keyboard = Keyboard()
  let context: RenderContext
  let display: Display
  let bench: Workbench
  /// Set while lines are being read.
  var reader: (any LineReader)?
  var isFinished = false

  /// Runs a REPL on standard input until that ends. A script's status is the worst that it met.
  package static func run(options: REPLOptions, context: RenderContext, input: Animation?) throws -> ExitCode
  {
    let isInteractive = FileDescriptor.standardInput.isTerminal
    // A script's output is plain text even on a terminal, which is what a dumb one gets.
    if !isInteractive { ThisProcess.setEnvironmentVariable("TERM", to: "dumb") }
    if isInteractive { Signals.install() }
    defer { if isInteractive { TerminalMode.restore() } }
    return try REPL(options: options, context: context, input: input, isInteractive: isInteractive).run()
  }

  private init(options: REPLOptions, context: RenderContext, input: Animation?, isInteractive: Bool) throws {
    self.options = options
    self.context = context
    self.isInteractive = isInteractive
    let canAsk = isInteractive && Console.output.isTerminal
    display = Display(style: options.style, keyboard: canAsk ? keyboard : nil, context: context)
    bench = try Workbench(
      input: input, options: options.reading, context: context,
      cancellation: Cancellation(while: { Signals.isInterrupted }))
  }

  var draft: Draft { bench.draft }
  var replay: Replay { bench.replay }
  var hasScreen: Bool { isInteractive && Console.output.isTerminal }

  func requirePicture() throws(Failure) {
    guard bench.hasPicture else {
      throw .usage("there is no picture yet", hint: "use ':load PATH' to load one")
    }
  }

  func undo() throws {
    try say("undid \(try bench.undo())")
    try showPicture()
  }

  func redo() throws {
    try say("redid \(try bench.redo())")
    try showPicture()
  }

  func say(_ text: String) throws {
    try Console.output.write(text.printable + "\n")
  }

  /// A remark that only someone at the prompt needs.
  func remark(_ text: String) throws {
    guard isInteractive else { return }
    let lines = text.printable.wrapped(to: display.columns)
    try Console.output.write(lines: lines.map { Console.output.styled($0, .dim) })
  }

  func showPicture() throws {
    guard isInteractive || display.style != .none else { return }
    guard bench.hasPicture else {
      return try remark("No picture yet: ':load PATH' loads one and keeps the steps.")
    }
    if display.style != .none {
      try display.show(
        Supervisor.run(label: "preview") {
          try bench.previewer.canvas(of: bench.subject, fitting: display.inlineBox, $0)
        })
    }
    let (count, frame) = (replay.stageCount, replay.frameCount > 1 ? ", " + replay.frameDescription : "")
    try remark(replay.image.sizeDescription + (count > 0 ? ", " + count.counted("step") : "") + frame)
  }
}

extension Image {
  var sizeDescription: String { "\(width) x \(height)" }
}
