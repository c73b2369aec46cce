import CCodecs

/// What can be unpacked of a gzip file.
struct Gzip {
  enum Ending {
    case whole, cutOff, damaged, tooLarge
  }

  private(set) var bytes: [UInt8] = []
  private(set) var ending = Ending.damaged

  static func hasSignature(_ bytes: some RandomAccessCollection<UInt8>) -> Bool { bytes.has("\u{1F}\u{8B}") }

  /// Stops soon after `limit` bytes.
  init(_ packed: [UInt8], limit: Int) {
    // zlib keeps the stream's address.
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    guard inflateInit2_(stream, 16 + MAX_WBITS, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK
    else { return }
    defer { inflateEnd(stream) }
    packed.withUnsafeBufferPointer { input in
      stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
      stream.pointee.avail_in = uInt(clamping: input.count)
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { block in
        var status = Z_OK
        while status == Z_OK, bytes.count <= limit {
          (stream.pointee.next_out, stream.pointee.avail_out) = (block.baseAddress, uInt(block.count))
          status = inflate(stream, Z_NO_FLUSH)
          bytes += UnsafeBufferPointer(
            start: block.baseAddress, count: block.count - Int(stream.pointee.avail_out))
          let hasAnotherMember = Self.hasSignature(input.suffix(Int(stream.pointee.avail_in)))
          if status == Z_STREAM_END, hasAnotherMember { status = inflateReset(stream) }
        }
        ending =
          bytes.count > limit ? .tooLarge : [Z_STREAM_END: .whole, Z_BUF_ERROR: .cutOff][status] ?? .damaged
      }
    }
  }
}
