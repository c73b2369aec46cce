/// A signal. How one is handled is the whole process's business, so only a program may change it, never the library.
package struct Signal: Equatable, Sendable {
  package let number: Int32

  package init(number: Int32) { self.number = number }

  // These are computed, since a handler must not be the first to touch a lazy variable.
  package static var interrupt: Signal { Signal(number: SIGINT) }
  package static var terminate: Signal { Signal(number: SIGTERM) }
  package static var hangUp: Signal { Signal(number: SIGHUP) }
  package static var quit: Signal { Signal(number: SIGQUIT) }
  package static var brokenPipe: Signal { Signal(number: SIGPIPE) }
  package static var fileTooLarge: Signal { Signal(number: SIGXFSZ) }
  package static var windowChanged: Signal { Signal(number: SIGWINCH) }
  /// Ctrl-Z.
  package static var suspend: Signal { Signal(number: SIGTSTP) }
  package static var stop: Signal { Signal(number: SIGSTOP) }
  package static var resume: Signal { Signal(number: SIGCONT) }
  package static var crashes: [Signal] { [SIGABRT, SIGILL, SIGTRAP, SIGSEGV, SIGBUS].map(Signal.init) }

  package func ignore() { signal(number, SIG_IGN) }

  package func handle(with handler: @escaping @convention(c) (Int32) -> Void) { signal(number, handler) }

  /// Has the signal remove unfinished files before it ends the process. If it is ignored, as under `nohup`, it stays so.
  package func removeTemporariesOnArrival() {
    let previous = signal(number) { Signal(number: $0).endProcess() }
    if unsafeBitCast(previous, to: Int.self) != 0 { signal(number, previous) }
  }

  package func send() { raise(number) }

  /// Removes unfinished files and lets the signal have its usual effect. A handler may call it.
  package func endProcess() {
    ReplacementFile.removeTemporaries()
    signal(number, SIG_DFL)
    send()
  }
}

/// Carries signals from their handlers to a thread that waits for input.
package struct SignalPipe: Sendable {
  package let reader: FileDescriptor
  private let writer: Int32

  /// The pipe stays open until the process ends.
  package init() {
    var ends: [Int32] = [-1, -1]
    _ = pipe(&ends)
    for end in ends {
      _ = fcntl(end, F_SETFL, O_NONBLOCK)
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
    }
    (reader, writer) = (FileDescriptor(rawValue: ends[0], isOwned: false), ends[1])
  }

  /// A handler may call it.
  package func post(_ signal: Signal) {
    let savedError = errno
    var byte = UInt8(truncatingIfNeeded: signal.number)
    _ = write(writer, &byte, 1)
    errno = savedError
  }

  package func take() -> Signal? { reader.readAvailable(limit: 1)?.first.map { Signal(number: Int32($0)) } }
}
