import ImgDSL
import ImgSystem
import ImgTerminal

/// `--timeout`.
enum Timeout {
  static let option = Option(
    "timeout", .seconds, "Give up on a picture that takes longer, and leave the old files")

  /// For a command that has only one picture: ends the process when the time is up, whatever it is waiting for.
  static func startWatchdog(_ arguments: ParsedArguments) throws(Failure) {
    guard let seconds = arguments[option] else { return }
    let isStarted = SystemThread.detach(stackBytes: 1 << 20) {
      SystemThread.sleep(seconds: seconds)
      ReplacementFile.unlessAnyIsCommitted {
        ProgressBar.eraseLine()
        ThisProcess.abandon(status: Console.report(ImageError.timedOut(after: seconds)).rawValue)
      }
    }
    if !isStarted { throw .failed("cannot start the thread that --timeout needs") }
  }
}

extension OptionType<Double> {
  fileprivate static var seconds: Self {
    let number = Self.number(in: 0...1e9)
    return Self(placeholder: "SECONDS", expectation: "a number of seconds above 0, such as 30 or 0.5") {
      number.parse($0).flatMap { $0 > 0 ? $0 : nil }
    }
  }
}
