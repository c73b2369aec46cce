import CSystem

extension FileDescriptor {
  /// Whether a read would return at once.
  package var hasInput: Bool { (try? Self.waitForInput(from: [self], milliseconds: 0))?.first == true }

  /// Lets a pipe hold more, so that the programs at its ends wait for each other less often.
  package func widenPipe() { imgdsl_widen_pipe(rawValue) }

  /// Fills `buffer` from the current position. Returns less at the end of the file, or once it is no longer wanted.
  package func read(into buffer: UnsafeMutableRawBufferPointer, while isWanted: () -> Bool)
    throws(SystemError) -> Int
  {
    guard let start = buffer.baseAddress else { return 0 }
    var done = 0
    while done < buffer.count, isWanted() {
      guard try Self.waitForInput(from: [self], milliseconds: 100)?.first == true else { continue }
      let count = systemRead(rawValue, start + done, buffer.count - done)
      if count == 0 { break }
      guard count > 0 || errno == EINTR || errno == EAGAIN else { throw SystemError() }
      done += max(count, 0)
    }
    return done
  }
}
