/// The bytes on both sides of the place where a scan's codes end, when more than a marker follows.
///
/// JPEG has no checksum, and almost any bytes are valid codes. So bytes that look compressed may be a damaged scan's
/// own, and a scan that was cut off may have gone on into whatever follows it. Only a clear change of kind rules both out.
struct JPEGStrayBytes {
  private static let reach: Int = 16

  private let before: [UInt8]
  private let after: [UInt8]
  private let count: Int

  init(_ source: ByteSource, at offset: Int, count: Int) {
    let start = max(offset - Self.reach, 0)
    before = (try? source.bytes(at: start, count: offset - start)) ?? []
    after = (try? source.bytes(at: offset, count: 2 * Self.reach)) ?? []
    self.count = min(count, Self.reach)
  }

  /// Whether they were plainly added after whole codes.
  ///
  /// - Parameter mayBeCut: False before a restart marker, which shows that the scan goes on.
  func areForeign(mayBeCut: Bool) -> Bool {
    let around = before + after
    if let start = (0...before.count).first(where: { Self.startsTrailer(around.dropFirst($0)) }) {
      return start == before.count && !before.allSatisfy(Self.isPlain)
    }
    // Zeros that overwrote the end of a scan are valid codes.
    let isErased = before.last == 0 && after.first == 0
    guard !isErased, !mayBeCut || !before.suffix(8).allSatisfy(Self.isPlain) else { return false }
    return after.prefix(count).count { !Self.isPlain($0) } <= count / Self.reach
  }

  /// Half of all compressed bytes have the high bit set. Text, zeros and small numbers do not.
  private static func isPlain(_ byte: UInt8) -> Bool { byte < 0x80 }

  /// An MP4 video, or one of the named blocks that Samsung's phones append.
  private static func startsTrailer(_ slice: ArraySlice<UInt8>) -> Bool {
    let bytes = Array(slice.prefix(12))
    guard bytes.count == 12, bytes.starts(with: [0, 0]) else { return false }
    let hasName =
      bytes[5...7] == [0, 0, 0] && bytes[4] >= 4 && bytes[8...].allSatisfy { (0x30...0x7A).contains($0) }
    return hasName || bytes[4...7].elementsEqual("ftyp".utf8)
  }
}
