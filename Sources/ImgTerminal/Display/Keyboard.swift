import ImgSystem

/// Standard input. The line editor, the sliders and the terminal's replies all read through it, so nothing that is
/// typed ahead is lost.
final class Keyboard {
  enum Event: Equatable {
    case byte(UInt8)
    case interrupt
    /// The window has another size, or the program is back in the foreground.
    case redraw(wasSuspended: Bool)
    case timeout
    case end
  }

  private var buffer: ArraySlice<UInt8> = []

  var hasInput: Bool {
    !buffer.isEmpty || (try? FileDescriptor.waitForInput(from: [.standardInput], milliseconds: 0)) == [true]
  }

  func putBack(_ bytes: [UInt8]) { buffer = (bytes + buffer)[...] }

  /// As the terminal does at Ctrl-C, this drops what was typed ahead.
  func acknowledgeInterruption() {
    if Signals.isInterrupted { buffer = [] }
    Signals.clearInterruption()
  }

  func next(timeoutMilliseconds: Int32 = -1) -> Event {
    while true {
      if Signals.isInterrupted {
        acknowledgeInterruption()
        return .interrupt
      }
      if let byte = buffer.popFirst() { return .byte(byte) }
      let files = [.standardInput, Signals.descriptor]
      let ready: [Bool]?
      do { ready = try FileDescriptor.waitForInput(from: files, milliseconds: timeoutMilliseconds) } catch {
        return .end
      }
      guard let ready else { return .timeout }
      if let signal = Signals.take() {
        if signal != .interrupt { return .redraw(wasSuspended: signal == .resume) }
      } else if ready[0] {
        guard let bytes = FileDescriptor.standardInput.readAvailable(limit: 4096) else { return .end }
        buffer = bytes[...]
      }
    }
  }

  /// A byte that follows at once, as those of one key or one character do.
  func followingByte() -> UInt8? {
    if case .byte(let byte) = next(timeoutMilliseconds: 50) { byte } else { nil }
  }
}
