import ImgPixels
import Testing

@testable import ImgCodecs

struct PNGDamageTests {
  private static let linear: Chunk = ("gAMA", [UInt8](bigEndian: 100_000, size: 4))

  /// A file in which one byte of a chunk, counted from the start of its name, is changed.
  private func spoiled(_ chunk: Chunk, at offset: Int = 4, beside others: [Chunk] = []) throws -> [UInt8] {
    var file = try makePNG(before: [chunk] + others)
    file[try #require(file.firstOffset(of: chunk.type)) + offset] ^= 2
    return file
  }

  @Test func aMissingEndIsAWarning() throws {
    let (picture, warnings) = try decoded(fault("png-no-end-chunk.png"))
    #expect(try picture == Picture(decoding: fault("png-whole.png")))
    #expect(warnings == ["damaged: it has no end chunk"])
    let indexed = try makePNG(
      colorType: 3, rows: [0, 0], before: [("PLTE", [1, 2, 3])], after: [("tEXt", [65, 0, 66])])
    for missing in 1...27 {
      let (picture, warnings) = try decoded(indexed.dropLast(missing))
      #expect(picture.bytes == [1, 2, 3] && warnings.count == 1, "\(missing)")
    }
  }

  @Test func aFileThatEndsBetweenChunksOfPixelsIsRefused() throws {
    let file = try makePNG(dataChunkSize: 3)
    for missing in stride(from: 27, to: file.count - 33, by: 15) {
      #expect(problem { try decoded(file.dropLast(missing)) } != nil, "\(missing)")
    }
  }

  @Test func damageToWhatThePixelsMeanIsAnError() throws {
    let chunks: [Chunk] = [
      ("tRNS", [0, 1, 0, 2, 0, 3]), Self.linear, ("sRGB", [0]), ("cICP", [1, 13, 0, 1]),
      ("cHRM", [UInt8](repeating: 1, count: 32)), ("eXIf", try #require(phoneMetadata().exif)),
    ]
    for chunk in chunks {
      for offset in [0, 4] {
        #expect(problem { try decoded(spoiled(chunk, at: offset)) } != nil, "\(chunk.type)")
      }
    }
    #expect(problem { try decoded(spoiled(Profiles.chunk(Profiles.displayP3))) } != nil)
    #expect(problem { try decoded(fault("png-trns-bad-checksum.png")) }?.description.contains("tRNS") == true)
    for chunk: Chunk in [("tRNS", [0, 1]), ("iCCP", [65, 0, 0, 1])] {
      #expect(
        problem { try decoded(makePNG(before: [chunk])) }
          == .damaged(.png, cause: "its \(chunk.type) chunk is invalid"))
    }
  }

  @Test func otherDamageIsAWarning() throws {
    let files = [
      try spoiled(("tEXt", "Title\0A".latin1)), try spoiled(("tIME", [7, 228, 1, 1, 0, 0, 0])),
      try spoiled(Self.linear, beside: [("sRGB", [0])]), try makePNG(after: [Self.linear]),
    ]
    for bytes in files {
      let file = try ImageFile(bytes: bytes)
      #expect(
        try Picture(file.source).bytes == [200, 100, 50] && file.colorSpace == .sRGB
          && file.warnings.count == 1)
    }
  }

  @Test func readsApplesVariant() throws {
    let (apples, usual) = (
      try decoded(fault("png-apple-cgbi.png")), try Picture(decoding: fault("png-whole.png"))
    )
    func colors(_ picture: Picture) -> [UInt8] {
      picture.bytes.indices.filter { $0 % picture.raster.layout.count < 3 }.map { picture.bytes[$0] }
    }
    #expect(colors(apples.picture) == colors(usual) && apples.warnings.isEmpty)
    let translucent = try makePNG(colorType: 6, rows: [0, 10, 20, 51, 51]) {
      $0 = $0.dropFirst(2).dropLast(4)
    }
    let marked = translucent[..<8] + PNGChunk.encoded("CgBI", [0x50, 0, 0x20, 6]) + translucent[8...]
    #expect(try Picture(decoding: Array(marked)).bytes == [255, 100, 50, 51])
  }
}
