extension ByteSource {
  /// The largest file that is read into memory for a library that needs all of it.
  static let wholeFileLimit: Int = 2_000_000_000

  func whole(as format: ImageFormat) throws(FileProblem) -> ByteBuffer {
    guard count <= Self.wholeFileLimit else { throw .unsupported(format, feature: "more than 2 GB") }
    let buffer = try ByteBuffer(count: count)
    guard try read(at: 0, count: count, into: buffer.start) == count else { throw .cutOff(format) }
    return buffer
  }
}
