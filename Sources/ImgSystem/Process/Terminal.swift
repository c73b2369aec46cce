/// The settings of the terminal on standard input. A signal handler may read and apply them.
package struct TerminalSettings: Sendable {
  private var settings = termios()

  /// The settings as they are now.
  package init() { tcgetattr(STDIN_FILENO, &settings) }

  /// With these, keys arrive one by one, without an echo.
  package var readingKeys: TerminalSettings {
    var keys = self
    keys.settings.c_lflag &= ~tcflag_t(ICANON | ECHO)
    withUnsafeMutableBytes(of: &keys.settings.c_cc) { ($0[Int(VMIN)], $0[Int(VTIME)]) = (1, 0) }
    return keys
  }

  package func apply() {
    var settings = settings
    tcsetattr(STDIN_FILENO, TCSANOW, &settings)
  }
}

/// A terminal's size. What it does not tell is 0.
package struct WindowSize: Sendable {
  package let columns: Int
  package let rows: Int
  package let pixelWidth: Int
  package let pixelHeight: Int
}

extension FileDescriptor {
  package var isTerminal: Bool { isatty(rawValue) == 1 }

  /// Whether the process may read this terminal and change its settings without being stopped.
  package var isForegroundTerminal: Bool { tcgetpgrp(rawValue) == getpgrp() }

  package var windowSize: WindowSize {
    var size = winsize()
    _ = ioctl(rawValue, UInt(TIOCGWINSZ), &size)
    return WindowSize(
      columns: Int(size.ws_col), rows: Int(size.ws_row), pixelWidth: Int(size.ws_xpixel),
      pixelHeight: Int(size.ws_ypixel))
  }

  /// Waits until some of the files can be read, or a signal arrives, and says which can. Nil if the time ran out.
  ///
  /// A negative time never does.
  package static func waitForInput(from files: [FileDescriptor], milliseconds: Int32) throws(SystemError)
    -> [Bool]?
  {
    var requests = files.map { pollfd(fd: $0.rawValue, events: Int16(POLLIN), revents: 0) }
    let ready = poll(&requests, nfds_t(files.count), milliseconds)
    guard ready >= 0 || errno == EINTR else { throw SystemError() }
    return ready == 0 ? nil : requests.map { $0.revents != 0 }
  }
}
