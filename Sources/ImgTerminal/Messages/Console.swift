import ImgDSL
import ImgSystem

/// Standard output or standard error, for text.
package struct Console: Sendable {
  package static let output = Console(file: .standardOutput)
  package static let error = Console(file: .standardError)

  private let file: FileDescriptor
  /// Whether a person is watching on a terminal that understands escape sequences.
  package let isTerminal: Bool
  let usesColor: Bool

  private init(file: FileDescriptor) {
    self.file = file
    isTerminal = file.isTerminal && environmentVariable("TERM") != "dumb"
    usesColor = isTerminal && environmentVariable("NO_COLOR") == nil
  }

  /// The terminal's width, or 80.
  package var columns: Int {
    let columns = file.windowSize.columns
    return columns > 0 ? columns : 80
  }

  /// Writes `text` as it is: pass users' text through `printable` first.
  package func write(_ text: String) throws(Failure) {
    do {
      try file.write(Array(text.utf8))
    } catch {
      // The reader has had enough, as `head` does: end quietly, like other tools.
      if error == .brokenPipe { Signal.brokenPipe.endProcess() }
      throw .failed("cannot write to standard output: \(error)")
    }
  }

  package func write(lines: [String]) throws(Failure) {
    try write(lines.map { $0 + "\n" }.joined())
  }

  package func styled(_ text: String, _ style: TextStyle) -> String {
    usesColor ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
  }

  /// Writes to standard error, where a failure has nowhere to be reported.
  package static func log(_ text: String) {
    try? error.file.write(Array(text.utf8))
  }

  package static func note(_ message: String) { note(message, remedy: nil) }

  package static func note(_ message: String, remedy: Remedy?) {
    let advice = remedy.map { " (\($0.flagAdvice))" } ?? ""
    log("imgdsl: \(error.styled("note:", .note)) \(message.printable)\(advice)\n")
  }

  package static func warn(_ message: String) {
    log("imgdsl: \(error.styled("warning:", .warning)) \(message.printable)\n")
  }

  package static func report(_ diagnostics: [Recipe.Diagnostic]) {
    let reports = diagnostics.map {
      ($0.place == nil ? "imgdsl: " : "") + $0.report(usesColor: error.usesColor, advising: \.flagAdvice)
    }
    log(reports.joined())
  }

  /// Prints what a render met in its inputs, and what the formats could not keep.
  package static func report(_ written: WriteReport) {
    written.warnings.forEach(warn)
    for (message, remedy) in written.notes { note(message, remedy: remedy) }
  }

  /// Prints an error and returns the status that it calls for.
  @discardableResult
  package static func report(_ thrown: any Error) -> ExitCode {
    let failure = Failure(thrown)
    guard failure.diagnostics.isEmpty else {
      report(failure.diagnostics)
      return failure.status
    }
    let hint = failure.hint.map { "  \(error.styled("hint:", .note)) \($0.printable)\n" } ?? ""
    log("imgdsl: \(error.styled("error:", .error)) \(failure.message.printable)\n\(hint)")
    return failure.status
  }

  package static func reportingErrors(_ work: () throws -> ExitCode) -> ExitCode {
    do {
      return try work()
    } catch {
      return report(error)
    }
  }
}

/// The raw values are ANSI graphic renditions.
package enum TextStyle: String {
  case bold = "1"
  case dim = "2"
  case error = "1;31"
  case success = "1;32"
  case warning = "1;33"
  case note = "1;36"
}
