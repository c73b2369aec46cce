import CCodecs

/// A file open in LibRaw, which needs all of it in memory.
final class RawHandle {
  private let pointer: OpaquePointer
  private let file: ByteBuffer

  init(_ source: ByteSource) throws(FileProblem) {
    guard source.count < 1 << 31 else { throw .unsupported(.raw, feature: "2 GB or more") }
    let file = try ByteBuffer(count: source.count)
    guard try source.read(at: 0, count: file.count, into: file.start) == file.count else {
      throw .cutOff(.raw)
    }
    guard let pointer = imgdsl_raw_create() else { throw .outOfMemory }
    (self.pointer, self.file) = (pointer, file)
    try check(imgdsl_raw_open(pointer, file.start, file.count))
  }

  deinit { imgdsl_raw_destroy(pointer) }

  /// The texts last as long as the handle.
  func facts() throws(FileProblem) -> imgdsl_raw_facts {
    var facts = imgdsl_raw_facts()
    try check(imgdsl_raw_describe(pointer, &facts))
    return facts
  }

  /// The samples last as long as the handle.
  func develop(isHalfSize: Bool) throws(FileProblem) -> imgdsl_raw_pixels {
    var pixels = imgdsl_raw_pixels()
    try check(imgdsl_raw_develop(pointer, isHalfSize, &pixels))
    return pixels
  }

  private func check(_ failure: imgdsl_failure?) throws(FileProblem) {
    guard let failure else { return }
    if failure == imgdsl_raw_out_of_memory { throw .outOfMemory }
    if failure == imgdsl_raw_unsupported { throw .unsupported(.raw, feature: String(cString: failure)) }
    try ImageFormat.raw.check(failure)
  }
}
