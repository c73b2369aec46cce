/// A failed system call.
package struct SystemError: Error, Equatable, CustomStringConvertible {
  package let code: Int32

  package init(code: Int32 = errno) {
    self.code = code
  }

  /// A file does not lie beneath the folder that it was confined to.
  package static let outsideFolder = SystemError(code: EXDEV)
  /// A pipe's reader has gone.
  package static let brokenPipe = SystemError(code: EPIPE)

  /// The C library's wording, starting in lower case so that it can follow a colon.
  package var description: String {
    let text = String(cString: strerror(code))
    return text.prefix(1).lowercased() + text.dropFirst()
  }
}
