import ImgSystem

/// A stretch of a JPEG scan's data without its stuffed zeros, up to the next marker at most.
struct JPEGScanData {
  private static let capacity: Int = 1 << 16
  /// More than a coded unit can take.
  static let slack: Int = 4096

  let bytes: ByteBuffer
  private(set) var count = 0
  /// Where it lies in the file.
  private(set) var place: Range<Int> = 0..<0
  /// The marker that follows at once, if any.
  private(set) var marker: UInt8?
  private let source: ByteSource
  /// As it is in the file. Many short restart intervals share one read.
  private let stuffed: ByteBuffer
  private var stuffedPlace: Range<Int> = 0..<0

  init(_ source: ByteSource) throws(FileProblem) {
    self.source = source
    bytes = try ByteBuffer(count: Self.capacity + Self.slack + 8, zeroed: true)
    stuffed = try ByteBuffer(count: Self.capacity)
  }

  /// False at the end of the file.
  mutating func load(from offset: Int) -> Bool {
    if offset < stuffedPlace.lowerBound || stuffedPlace.upperBound - offset < Self.capacity / 2 {
      stuffedPlace =
        offset..<offset + ((try? source.read(at: offset, count: stuffed.count, into: stuffed.start)) ?? 0)
    }
    let (first, end) = (
      stuffed.start + (offset - stuffedPlace.lowerBound), stuffed.start + stuffedPlace.count
    )
    var next = first
    (count, marker) = (0, nil)
    while next < end, marker == nil {
      let found = memchr(next, 0xFF, end - next)?.assumingMemoryBound(to: UInt8.self) ?? end
      let isStuffed = found + 1 < end && found[1] == 0
      let length = found - next + (isStuffed ? 1 : 0)
      memcpy(bytes.start + count, next, length)
      (count, next) = (count + length, isStuffed ? found + 2 : found)
      if isStuffed { continue }
      guard found + 1 < end else { break }
      marker = found[1]
    }
    place = offset..<offset + (next - first)
    return count > 0 || marker != nil
  }

  /// Where one of its bytes lies in the file.
  func offset(ofByte index: Int) -> Int {
    // Counting back is shorter, when the next stretch is wanted.
    var (offset, next) = (place.upperBound - (count - index), bytes.start + index)
    let end = bytes.start + count
    while next < end, let found = memchr(next, 0xFF, end - next) {
      (offset, next) = (offset - 1, found.assumingMemoryBound(to: UInt8.self) + 1)
    }
    return offset
  }

  private var hasStretchOfZeros: Bool {
    stride(from: 0, to: count - 256, by: 256).contains { bytes.bytes[$0..<$0 + 256].allSatisfy { $0 == 0 } }
  }

  /// Whether the scan that goes on at `offset` ends with the file's end marker, and has only restart markers
  /// before. A stretch of zeros, as a lost part of a disk or a download leaves, makes it false too.
  static func reachesEndMarker(in source: ByteSource, from offset: Int) -> Bool {
    guard var data = try? JPEGScanData(source) else { return false }
    var offset = offset
    while data.load(from: offset), !data.hasStretchOfZeros {
      if let marker = data.marker, !(0xD0...0xD7).contains(marker) { return marker == 0xD9 }
      offset = data.place.upperBound + (data.marker == nil ? 0 : 2)
    }
    return false
  }
}
