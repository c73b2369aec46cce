import ImgPixels
import ImgSystem

/// PPM or PNG pictures that follow one another, as ffmpeg's `image2pipe` writes them. It reads no byte beyond the
/// picture that it gives, so it never waits for the next.
package final class PictureStream {
  /// A comment could go on for ever.
  private static let headerLimit: Int = 4096

  private let file: FileDescriptor
  private let name: String
  private let options: ImageFile.Options
  private let identity = UInt64.random(in: 0 ... .max)
  private var index = 0
  private var isWanted: () -> Bool = { true }

  package init(_ file: FileDescriptor, name: String, options: ImageFile.Options) {
    (self.file, self.name, self.options) = (file, name, options)
    file.widenPipe()
  }

  /// Nil at the end of the stream, or if `isWanted` turns false before the picture starts.
  package func next(while isWanted: @escaping () -> Bool) throws(FileError) -> ImageFile? {
    let frameName = "\(name), frame \(index)"
    self.isWanted = isWanted
    defer { index += 1 }
    return try FileError.naming(frameName) {
      guard let buffer = try nextPicture() else { return nil }
      var fingerprint = Fingerprint("stream")
      fingerprint.combine(identity)
      fingerprint.combine(index)
      return try ImageFile(ByteSource(buffer, identity: fingerprint), name: frameName, options: options)
    }
  }

  private func nextPicture() throws -> ByteBuffer? {
    var start: [UInt8] = [32]
    while start.first.map(ByteCursor.isSpace) == true { start = try bytes(upTo: 1) }
    guard !start.isEmpty else { return nil }
    start += try bytes(upTo: 1)
    if start.has("P6") || start.has("P5") { return try netpbm(after: start) }
    if start.has("\u{89}P") { return try png(after: start) }
    if start.count < 2 { throw FileProblem.streamEnds }
    start += file.hasInput ? file.readAvailable(limit: FileSignature.length) ?? [] : []
    throw FileProblem.notInStream(FileSignature.kind(of: start))
  }

  private func netpbm(after start: [UInt8]) throws -> ByteBuffer {
    let format: ImageFormat = start.has("P6") ? .ppm : .pgm
    var (head, wordCount, isInWord, isInComment) = (start, 0, true, false)
    while wordCount < 4 {
      guard head.count < Self.headerLimit else {
        throw FileProblem.damaged(format, cause: "its header does not end")
      }
      let byte = try bytes(1)[0]
      head.append(byte)
      isInComment = byte == UInt8(ascii: "#") || isInComment && byte != 10 && byte != 13
      let isWord = !isInComment && !ByteCursor.isSpace(byte)
      if isInWord, !isWord { wordCount += 1 }
      isInWord = isWord
    }
    let header = try NetpbmHeader(ByteSource(bytes: head), format: format)
    try options.check(width: header.width, height: header.height, format: format)
    let buffer = try ByteBuffer(count: max(header.rows.end, head.count))
    buffer.start.update(from: head, count: head.count)
    let samples = UnsafeMutableRawBufferPointer(rebasing: buffer.bytes[head.count...])
    guard try read(into: samples) == samples.count else { throw FileProblem.streamEnds }
    return buffer
  }

  private func png(after start: [UInt8]) throws -> ByteBuffer {
    var (picture, limit) = (start + (try bytes(6)), ICCProfile.sizeLimit)
    guard picture == PNGChunk.signature else {
      throw FileProblem.damaged(.png, cause: "its signature is wrong")
    }
    while true {
      let head = try bytes(8)
      let length = head.integer(at: 0, size: 4)
      guard picture.count + length <= limit else {
        throw FileProblem.damaged(.png, cause: "it is far longer than its size calls for")
      }
      let content = try bytes(length + 4)
      if picture.count == 8, head.has("IHDR", at: 4) {
        let (width, height) = (content.integer(at: 0, size: 4), content.integer(at: 4, size: 4))
        try options.check(width: width, height: height, format: .png)
        limit = 4 * limit + 10 * width * height
      }
      picture += head
      picture += content
      if head.has("IEND", at: 4) { return try ByteBuffer(picture) }
    }
  }

  private func bytes(_ count: Int) throws(FileProblem) -> [UInt8] {
    var bytes: [UInt8] = []
    // A damaged length must not take memory that the stream never fills.
    while bytes.count < count {
      let more = try self.bytes(upTo: min(count - bytes.count, 1 << 20))
      guard !more.isEmpty else { throw .streamEnds }
      bytes += more
    }
    return bytes
  }

  private func bytes(upTo count: Int) throws(FileProblem) -> [UInt8] {
    try ByteSource.reading {
      try [UInt8](unsafeUninitializedCapacity: count) { buffer, done in
        done = try read(into: UnsafeMutableRawBufferPointer(start: buffer.baseAddress, count: count))
      }
    }
  }

  private func read(into buffer: UnsafeMutableRawBufferPointer) throws(FileProblem) -> Int {
    try ByteSource.reading { try file.read(into: buffer, while: isWanted) }
  }
}
