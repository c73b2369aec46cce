extension ByteSource {
  /// Looks for another picture at `offset`, after any white space. It is an error in a pipe, where it would be lost.
  func reportSecondPicture(at offset: Int, warn: (String) throws -> Void) throws {
    guard offset < count else { return }
    let rest = try bytes(at: offset, count: FileSignature.length).drop { $0 == 32 || (9...13).contains($0) }
    guard (try? FileSignature.format(of: Array(rest))) != nil else { return }
    if isStream { throw FileProblem.secondPicture }
    try warn("a second picture follows the first, and was ignored")
  }
}
