import ImgPixels

/// The timing of an AVIF sequence. libavif before 1.0 neither reads nor writes how often it plays.
struct AVIFTracks {
  private let bytes: UnsafeMutableRawBufferPointer
  private let movie: MediaBox

  /// Nil for a file without tracks. The bytes must outlive it.
  init?(_ bytes: UnsafeMutableRawBufferPointer) {
    guard let movie = MediaBox.topLevel(of: bytes).whole.first(where: { $0.type == "moov" }) else {
      return nil
    }
    (self.bytes, self.movie) = (bytes, movie)
  }

  func timeline(frameCount: Int) -> Timeline? {
    // Alpha's track refers to that of the colours.
    let tracks = movie.children(in: bytes).filter {
      $0.type == "trak" && box("mdia", "minf", "vmhd", in: $0) != nil
    }
    guard let track = tracks.first(where: { box("tref", "auxl", in: $0) == nil }) ?? box("trak", in: movie),
      let media = box("mdia", "mdhd", in: track), let table = box("mdia", "minf", "stbl", "stts", in: track)
    else { return nil }
    let unit = max(bytes[media.content].integer(at: isLong(media) ? 20 : 12, size: 4), 1)
    let runs = bytes[table.content]
    var delays: [FrameDelay] = []
    for offset in stride(from: 8, through: runs.count - 8, by: 8) {
      let count = min(runs.integer(at: offset, size: 4), frameCount - delays.count)
      delays += repeatElement(
        FrameDelay(ticks: runs.integer(at: offset + 4, size: 4), perSecond: unit), count: count)
    }
    delays += repeatElement(
      delays.last ?? FrameDelay(ticks: 0, perSecond: 1), count: frameCount - delays.count)
    return Timeline(delays: delays, loopCount: loopCount(of: track), format: ImageFormat.avif.name)
  }

  /// An edit list can repeat for as long as its track lasts. Without one, browsers loop for ever.
  private func loopCount(of track: MediaBox) -> Int {
    guard let edits = box("edts", "elst", in: track), let header = box("tkhd", in: track) else { return 0 }
    guard bytes[edits.content].integer(at: 3, size: 1) & 1 == 1 else { return 1 }
    let once = bytes[edits.content].integer(at: 8, size: isLong(edits) ? 8 : 4)
    let field = bytes[header.content].dropFirst(isLong(header) ? 28 : 20).prefix(isLong(header) ? 8 : 4)
    let count = once > 0 ? field.integer(at: 0, size: 8).dividedRoundingUp(by: once) : 0
    return field.allSatisfy { $0 == 255 } || count > Timeline.loopLimit ? 0 : count
  }

  /// libavif writes the clock's time into each header, which would make every file differ.
  func clearDates() {
    let tracks = movie.children(in: bytes).filter { $0.type == "trak" }
    let headers =
      [box("mvhd", in: movie)] + tracks.flatMap { [box("tkhd", in: $0), box("mdia", "mdhd", in: $0)] }
    for case let header? in headers {
      for offset in header.content.dropFirst(4).prefix(isLong(header) ? 16 : 8) { bytes[offset] = 0 }
    }
  }

  /// Takes the movie box out of the file, and returns one to put at its end, whose tracks last `loopCount` times
  /// `duration`. Nothing moves, so the offsets of the frames stay right.
  func replaceMovie(loopCount: Int, duration: Int) -> [UInt8] {
    func encoded(_ type: String, _ content: [UInt8]) -> [UInt8] {
      [UInt8](bigEndian: 8 + content.count, size: 4) + type.latin1 + content
    }
    func lasting(_ header: MediaBox, durationOffset: Int) -> [UInt8] {
      var content = Array(bytes[header.content])
      // libavif writes the long form of both headers.
      guard isLong(header), content.count >= durationOffset + 8 else { return encoded(header.type, content) }
      content[durationOffset..<durationOffset + 8] = [UInt8](bigEndian: loopCount * duration, size: 8)[...]
      return encoded(header.type, content)
    }
    var edit: [UInt8] = [1, 0, 0, loopCount == 1 ? 0 : 1, 0, 0, 0, 1]
    edit += [UInt8](bigEndian: duration, 0, size: 8) + [0, 1, 0, 0]
    func rewritten(_ box: MediaBox) -> [UInt8] {
      switch box.type {
      case "moov", "trak": encoded(box.type, box.children(in: bytes).flatMap(rewritten))
      case "mvhd": lasting(box, durationOffset: 24)
      case "tkhd": lasting(box, durationOffset: 28) + encoded("edts", encoded("elst", edit))
      case "edts": []
      default: Array(bytes[box.start..<box.content.upperBound])
      }
    }
    let replacement = rewritten(movie)
    for (offset, byte) in "free".utf8.enumerated() { bytes[movie.start + 4 + offset] = byte }
    for offset in movie.content { bytes[offset] = 0 }
    return replacement
  }

  private func box(_ path: String..., in parent: MediaBox) -> MediaBox? {
    path.reduce(MediaBox?.some(parent)) { box, type in box?.children(in: bytes).first { $0.type == type } }
  }

  /// Whether its times have 64 bits.
  private func isLong(_ box: MediaBox) -> Bool { bytes[box.content].first == 1 }
}
