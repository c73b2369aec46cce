import CCodecs

/// One of libjpeg's decoders or encoders.
final class JPEGHandle {
  let pointer: OpaquePointer

  init() throws(FileProblem) {
    guard let pointer = imgdsl_jpeg_create() else { throw .outOfMemory }
    self.pointer = pointer
  }

  deinit { imgdsl_jpeg_destroy(pointer) }

  /// `source` must outlive the reading.
  ///
  /// - Parameter verifiedEnd: Where the scans end, if ``JPEGVerifier`` has found them whole.
  func readHeader(of source: ByteSource, verifiedEnd: Int? = nil) throws(FileProblem) -> imgdsl_jpeg_header {
    var header = imgdsl_jpeg_header()
    let input = source.input(before: verifiedEnd ?? source.count)
    let failure = imgdsl_jpeg_read_header(pointer, input, verifiedEnd != nil, &header)
    if let failure, imgdsl_jpeg_is_unsupported(pointer) {
      throw .unsupported(.jpeg, feature: String(cString: failure))
    }
    try ImageFormat.jpeg.check(failure)
    return header
  }

  func startWriting(_ settings: imgdsl_jpeg_settings) throws(FileProblem) {
    try FileProblem.checkEncoding(imgdsl_jpeg_start_writing(pointer, settings))
  }

  func write(rows: UnsafeMutableRawBufferPointer, count: Int) throws(FileProblem) {
    let start = rows.baseAddress?.assumingMemoryBound(to: UInt8.self)
    try FileProblem.checkEncoding(imgdsl_jpeg_write_rows(pointer, start, count))
  }

  /// The file, which lasts as long as this object.
  func finishWriting() throws(FileProblem) -> UnsafeMutableRawBufferPointer {
    var (bytes, count): (UnsafeMutablePointer<UInt8>?, Int) = (nil, 0)
    try FileProblem.checkEncoding(imgdsl_jpeg_finish_writing(pointer, &bytes, &count))
    return UnsafeMutableRawBufferPointer(start: bytes, count: count)
  }
}
