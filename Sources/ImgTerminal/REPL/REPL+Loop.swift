import ImgDSL
import ImgSystem
import ImgWorkbench

extension REPL {
  /// Reads and runs lines until the input ends. A script's status is the worst that it met.
  func run() -> ExitCode {
    let reader = makeReader()
    self.reader = reader
    defer { self.reader = nil }
    var status = attempt(greet)
    var statement = PendingStatement(name: isInteractive ? "<repl>" : "<stdin>")
    func runStatement() {
      guard let source = statement.take() else { return }
      // Up then brings back the whole statement, and not just its last line.
      if isInteractive, source.text.utf8.contains(UInt8(ascii: "\n")) { reader.remember(source.oneLine) }
      let outcome = attempt { try run(source, mayContinue: statement.mayContinue) }
      (status, statement.mayContinue) = (max(status, outcome), outcome == .success)
    }
    while !isFinished {
      let prompt = statement.text.isEmpty ? "fx> " : "... "
      switch reader.readLine(
        prompt: prompt, complete: { [unowned self] in complete($0, after: statement.text) })
      {
      case .line(let bytes):
        if !isInteractive { statement.lineNumber += 1 }
        let line = String(decoding: bytes, as: UTF8.self)
        let isCommand = line.trimmed.hasPrefix(":")
        if isCommand || statement.isAbandoned(by: line) { runStatement() }
        if isCommand {
          statement.mayContinue = false
          status = max(status, attempt { try ColonCommand.run(bytes, in: self) })
        } else if statement.add(bytes) {
          runStatement()
        }
      case .interrupt:
        _ = statement.take()
        try? say(reader is PlainLineReader ? "" : "^C")
      case .end:
        if isInteractive { try? say("") }
        runStatement()
        isFinished = true
      }
    }
    guard isInteractive else { return status }
    return attempt(showUnsavedRecipe)
  }

  private func makeReader() -> any LineReader {
    #if canImport(CEditLine)
      if hasScreen, let editor = LineEditor(keyboard: keyboard) { return editor }
    #endif
    return PlainLineReader(keyboard: keyboard, showsPrompt: isInteractive)
  }

  private func attempt(_ work: () throws -> Void) -> ExitCode {
    bench.reopenFiles()
    defer {
      keyboard.acknowledgeInterruption()
      if display.style != .none { ThisProcess.releaseFreeMemory() }
    }
    return Console.reportingErrors {
      do {
        try work()
      } catch is Supervisor.Stopped {
        try say("cancelled")
      } catch let error as ImageError where error.kind == .cancelled {
        try say("cancelled")
      }
      return .success
    }
  }

  private func greet() throws {
    replay.input.warnings.forEach(Console.warn)
    try remark("Type a filter, such as sepia or blur(4). Try :looks, :tune and :help. Ctrl-D leaves.")
    try showPicture()
  }

  private func showUnsavedRecipe() throws {
    guard bench.hasUnsavedSteps else { return }
    try remark("The recipe was not written to a file. Here it is:")
    let lines = bench.text.split(separator: "\n", omittingEmptySubsequences: false)
    try Console.output.write(lines: lines.dropLast().map(\.printable))
  }
}
