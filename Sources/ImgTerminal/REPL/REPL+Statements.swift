import ImgDSL
import ImgSystem
import ImgWorkbench

extension REPL {
  /// Adds typed statements to the draft. Those that give a value instead of a picture are printed and not kept.
  ///
  /// - Parameter mayContinue: Whether a leading `|` carries on a `let`, `def` or `output` before it, as in a file.
  func run(_ typed: TypedText, mayContinue: Bool = false) throws {
    let addition: Workbench.Addition
    do {
      addition = try bench.add(typed, mayContinue: mayContinue)
    } catch {
      throw ColonCommand.reminder(ofColonIn: typed.text.trimmed) ?? error
    }
    Console.report(addition.warnings)
    for value in addition.values { try say(value) }
    guard addition.changesDraft else { return }
    bench.fileNotes.forEach(Console.warn)
    for (name, image) in addition.pictures where isInteractive && bench.hasPicture {
      try remark("\(name): \(image.sizeDescription)")
    }
    for (name, value) in addition.namedValues where isInteractive && bench.hasPicture {
      try remark("\(name): \(value)")
    }
    guard addition.changesPicture else { return }
    do {
      try showPicture()
    } catch is Supervisor.Stopped {
      try say("cancelled the preview; ':undo' takes the step back")
    }
  }

  /// - Parameter earlierLines: The start of the statement, if the line carries one on.
  func complete(_ line: String, after earlierLines: String) -> WordCompletion {
    let text = line.drop(while: \.isWhitespace)
    if text.hasPrefix(":") { return ColonCommand.completion(of: String(text), in: self) }
    return complete(code: earlierLines + line)
  }

  func complete(code: String) -> WordCompletion {
    let found = bench.completion(after: code)
    guard !found.isInText else { return WordCompletion(ofPath: found.prefix, ending: "\"") }
    return WordCompletion(of: found.prefix, among: found.candidates, ending: found.areLabels ? " " : "")
  }
}
