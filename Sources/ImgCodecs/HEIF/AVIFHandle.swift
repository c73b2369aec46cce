import CCodecs

/// libavif's state for reading or writing one file.
final class AVIFHandle {
  /// libavif, which browsers use too, reads no larger picture.
  static let pixelLimit: Int = 16_384 * 16_384

  let pointer: OpaquePointer
  /// libavif reads from it as long as it lives.
  private var container: HEIFContainer?

  init() throws(FileProblem) {
    guard let pointer = imgdsl_avif_create() else { throw .outOfMemory }
    self.pointer = pointer
  }

  deinit { imgdsl_avif_destroy(pointer) }

  /// The header's attachments are valid while this object lives.
  func open(_ container: HEIFContainer, pixelLimit: Int = pixelLimit, threadCount: Int = 1)
    throws(FileProblem)
    -> imgdsl_avif_header
  {
    self.container = container
    var header = imgdsl_avif_header()
    try ImageFormat.avif.check(
      imgdsl_avif_open(
        pointer, container.file.start, container.count, pixelLimit, Int32(threadCount), &header))
    return header
  }

  /// The file with all that was added. It is valid while this object lives.
  func finishEncoding() throws(FileProblem) -> UnsafeMutableRawBufferPointer {
    var result = imgdsl_block()
    try FileProblem.checkEncoding(imgdsl_avif_finish(pointer, &result))
    return UnsafeMutableRawBufferPointer(start: result.start, count: result.count)
  }
}
