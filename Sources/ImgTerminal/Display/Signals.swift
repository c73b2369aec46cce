import ImgSystem
import Synchronization

/// The signals of a program that has the terminal. Until `install()`, they have their usual effects.
enum Signals {
  private static let interruption = Atomic<Bool>(false)
  /// A handler writes a byte here, which ends a wait for a key.
  private static let alarm = SignalPipe()

  /// Whether Ctrl-C has been pressed since `clearInterruption()`.
  static var isInterrupted: Bool { interruption.load(ordering: .relaxed) }
  static var descriptor: FileDescriptor { alarm.reader }

  static func clearInterruption() { interruption.store(false, ordering: .relaxed) }

  /// The next signal that was noted, if any.
  static func take() -> Signal? { alarm.take() }

  static func install() {
    // A handler must not be the first to touch a lazy variable.
    _ = (descriptor, isInterrupted)
    TerminalMode.remember()
    for signal in [Signal.interrupt, .windowChanged] { signal.handle { Signals.note(Signal(number: $0)) } }
    Signal.suspend.handle { _ in
      TerminalMode.whileRestored { Signal.stop.send() }
      Signals.note(.resume)
    }
    for signal in [.terminate, .hangUp, .quit] + Signal.crashes {
      signal.handle { number in
        TerminalMode.restore()
        Signal(number: number).endProcess()
      }
    }
  }

  private static func note(_ signal: Signal) {
    if signal == .interrupt { interruption.store(true, ordering: .relaxed) }
    alarm.post(signal)
  }
}
