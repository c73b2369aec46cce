import ImgSystem
import Synchronization

/// The terminal's settings. Restoring them is safe in a signal handler.
enum TerminalMode {
  /// Written once, before any handler is installed.
  nonisolated(unsafe) private static var original: TerminalSettings?
  private static let isFullScreen = Atomic<Bool>(false)

  static func remember() {
    original = TerminalSettings()
    isFullScreen.store(false, ordering: .relaxed)
  }

  static func restore() {
    if isFullScreen.load(ordering: .relaxed) { showScreen(alternate: false) }
    original?.apply()
  }

  static func whileRestored(_ work: () -> Void) {
    let current = TerminalSettings()
    restore()
    work()
    current.apply()
    if isFullScreen.load(ordering: .relaxed) { showScreen(alternate: true) }
  }

  /// Meanwhile keys arrive one by one, without an echo.
  static func readingKeys<Result>(_ work: () throws -> Result) rethrows -> Result {
    let before = TerminalSettings()
    before.readingKeys.apply()
    defer { before.apply() }
    return try work()
  }

  /// Meanwhile the alternate screen is shown, without a cursor and without wrapping.
  static func fullScreen<Result>(_ work: () throws -> Result) rethrows -> Result {
    try readingKeys {
      isFullScreen.store(true, ordering: .relaxed)
      showScreen(alternate: true)
      defer {
        showScreen(alternate: false)
        isFullScreen.store(false, ordering: .relaxed)
      }
      return try work()
    }
  }

  private static func showScreen(alternate: Bool) {
    // Leaving also ends any picture or frame that a signal cut short.
    let text: StaticString =
      alternate
      ? "\u{1B}[?1049h\u{1B}[?25l\u{1B}[?7l"
      : "\u{1B}\\\u{1B}[?2026l\u{1B}[0m\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l"
    FileDescriptor.writeFromHandler(text)
  }
}
