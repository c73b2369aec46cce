import ImgSystem

/// Speaks the Language Server Protocol, one message at a time.
package enum LanguageServer {
  /// Serves until `exit` or the end of the input.
  ///
  /// - Returns: Whether the client asked for `shutdown` first.
  package static func serve(input: FileDescriptor, output: FileDescriptor) -> Bool {
    var reader = MessageReader { input.readAvailable(limit: 1 << 16) }
    var isHeard = true
    let session = Session { body in
      do { try output.write(Array("Content-Length: \(body.count)\r\n\r\n".utf8) + body) } catch {
        isHeard = false
      }
    }
    while isHeard, !session.hasExited, let message = reader.next() {
      session.receive(message)
      let hasMore = reader.hasUnreadBytes
      session.checkStaleDocuments { hasMore || input.hasInput }
    }
    return session.phase == .shutDown
  }
}
