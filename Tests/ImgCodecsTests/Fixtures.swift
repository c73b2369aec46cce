import Foundation
import ImgPixels

@testable import ImgCodecs

/// Kinds of file that imgdsl does not write. Pillow saved these flat colours.
enum Saved {
  /// Full cyan and 20% black, in Adobe's inverted form.
  static let cmykJPEG = bytes(
    """
    /9j/7gAOQWRvYmUAZAAAAAAA/9sAQwABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    AQEBAQEBAQEBAQEB/8AAFAgACAAIBEMRAE0RAFkRAEsRAP/EABUAAQEAAAAAAAAAAAAAAAAAAAoL/8QAFBABAAAAAAAAAAAAAAAA
    AAAAAP/aAA4EQwBNAFkASwAAPwCf+fwfwTA//9k=
    """)

  /// 16 x 16 of (200, 100, 50), as are the next two.
  static let lzwTIFF = bytes(
    """
    SUkqAFYAAACAMgyDKBQSBwWEQeFQaGQmGwuHRGIROHxWJRaKReNRmORiPRuPx2QSORSWQyeSSiTSmWSuXSqYS2Yy+ZTWaTeZzmbT
    qcTufT2gTyhReAgKAAABAwABAAAAEAAAAAEBAwABAAAAEAAAAAIBAwADAAAA1AAAAAMBAwABAAAABQAAAAYBAwABAAAAAgAAABEB
    BAABAAAACAAAABUBAwABAAAAAwAAABYBAwABAAAAEAAAABcBBAABAAAATgAAABwBAwABAAAAAQAAAAAAAAAIAAgACAA=
    """)

  static let jpegTIFF = bytes(
    """
    SUkqADoAAAD/2P/AABEIABAAEAMBEQACEQEDEQH/2gAMAwEAAhEDEQA/AOfr/K8/2wCgAoAKAP/ZAA0AAAEDAAEAAAAQAAAAAQED
    AAEAAAAQAAAAAgEDAAMAAADcAAAAAwEDAAEAAAAHAAAABgEDAAEAAAAGAAAAEQEEAAEAAAAIAAAAFQEDAAEAAAADAAAAFgEDAAEA
    AAAQAAAAFwEEAAEAAAAxAAAAHAEDAAEAAAABAAAAWwEHAD4CAAASAQAAEgIDAAIAAAABAAEAFAIFAAYAAADiAAAAAAAAAAgACAAI
    AAAAAAABAAAA/wAAAAEAAACAAAAAAQAAAP8AAAABAAAAgAAAAAEAAAD/AAAAAQAAAP/Y/9sAQwABAQEBAQEBAQEBAQEBAQEBAQEB
    AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB/9sAQwEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QA
    tRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6
    Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJ
    ytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQD
    BAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElK
    U1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX
    2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9k=
    """)

  static let yCbCrTIFF = bytes(
    """
    SUkqABoAAAB4nKsJ21YzikbRSEUAr3SIEAAMAAABAwABAAAAEAAAAAEBAwABAAAAEAAAAAIBAwADAAAAsAAAAAMBAwABAAAACAAA
    AAYBAwABAAAABgAAABEBBAABAAAACAAAABUBAwABAAAAAwAAABYBAwABAAAAEAAAABcBBAABAAAAEQAAABwBAwABAAAAAQAAABIC
    AwACAAAAAQABABQCBQAGAAAAtgAAAAAAAAAIAAgACAAAAAAAAQAAAP8AAAABAAAAgAAAAAEAAAD/AAAAAQAAAIAAAAABAAAA/wAA
    AAEAAAA=
    """)

  /// A red frame, then a blue one.
  static let animatedWebP = bytes(
    """
    UklGRoQAAABXRUJQVlA4WAoAAAACAAAAAwAAAwAAQU5JTQYAAAAAAAAAAABBTk1GKAAAAAAAAAAAAAMAAAMAAAAAAAJWUDhMDwAA
    AC8DwAAABxD9j/4HIqL/AQBBTk1GKAAAAAAAAAAAAAMAAAMAAAAAAABWUDhMDwAAAC8DwAAABxDR//4HIqL/AQA=
    """)

  private static func bytes(_ base64: String) -> [UInt8] {
    Array(Data(base64Encoded: base64, options: .ignoreUnknownCharacters) ?? Data())
  }
}

typealias Chunk = (type: String, content: [UInt8])

/// A PNG file from rows that each start with a filter's number.
func makePNG(
  width: Int = 1, height: Int = 1, depth: UInt8 = 8, colorType: UInt8 = 2, isInterlaced: Bool = false,
  rows: [UInt8] = [0, 200, 100, 50], before: [Chunk] = [], after: [Chunk] = [], dataChunkSize: Int = 8192,
  alterData: (inout [UInt8]) -> Void = { _ in }
) throws -> [UInt8] {
  let header = [UInt8](bigEndian: width, height, size: 4) + [depth, colorType, 0, 0, isInterlaced ? 1 : 0]
  var packed = try Zlib.compress(rows)
  alterData(&packed)
  let data = stride(from: 0, to: packed.count, by: dataChunkSize).map {
    Chunk("IDAT", Array(packed[$0...].prefix(dataChunkSize)))
  }
  let chunks: [Chunk] = [("IHDR", header)] + before + data + after + [("IEND", [])]
  return PNGChunk.signature + chunks.flatMap { PNGChunk.encoded($0.type, $0.content) }
}

/// Two pixels: red twice, then half-transparent blue over the second.
func makeAnimatedPNG(firstDisposal: UInt8 = 0, blends: Bool = true, secondX: Int = 1) throws -> [UInt8] {
  let first = [UInt8](bigEndian: 0, 2, 1, 0, 0, 1, size: 4) + [firstDisposal, 0]
  let second = [UInt8](bigEndian: 1, 1, 1, secondX, 0, 1, size: 4) + [0, blends ? 1 : 0]
  return try makePNG(
    width: 2, colorType: 6, rows: [0, 255, 0, 0, 255, 255, 0, 0, 255],
    before: [("acTL", [UInt8](bigEndian: 2, 0, size: 4)), ("fcTL", first)],
    after: [("fcTL", second), ("fdAT", [0, 0, 0, 2] + Zlib.compress([0, 0, 0, 255, 51]))])
}

/// An uncompressed TIFF file with a page for each dictionary of fields, and the same blocks in each.
func makeTIFF(pages: [[Int: [Int]]], blocks: [[UInt8]]) -> [UInt8] {
  let data = Array(blocks.joined()) + [0, 0]
  var file = "II*\0".latin1 + [UInt8](littleEndian: 8 + data.count, size: 4) + data
  for (index, page) in pages.enumerated() {
    var directory = TagDirectory(fields: page.mapValues { .shorts($0) })
    let isTiled = page[322] != nil
    directory.fields[isTiled ? 324 : 273] = .longs(blocks.indices.map { 8 + blocks[..<$0].joined().count })
    directory.fields[isTiled ? 325 : 279] = .longs(blocks.map(\.count))
    let link = file.count + 2 + 12 * directory.fields.count
    file += directory.encoded(at: file.count)
    if index + 1 < pages.count { file[link..<link + 4] = [UInt8](littleEndian: file.count, size: 4)[...] }
  }
  return file
}

enum Profiles {
  static let displayP3Matrix = Matrix3(
    [1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0982])
  static let displayP3 = ICCProfileWriter.profile(toLinearSRGB: displayP3Matrix)

  /// Grey with a gamma of 1.8.
  static let gray = profile(
    "mntrGRAYXYZ ", tag: "kTRC", "curv\0\0\0\0".latin1 + [UInt8](bigEndian: 1, size: 4) + [1, 205, 0, 0])

  /// A press on which every mixture of inks prints the same light green.
  static let cmyk: [UInt8] = {
    let ramp = Array(UInt8.min...UInt8.max)
    let matrix = [UInt8](bigEndian: 65536, 0, 0, 0, 65536, 0, 0, 0, 65536, size: 4)
    let grid: [UInt8] = Array(repeatElement([230, 88, 158], count: 16).joined())
    let head = "mft1\0\0\0\0".latin1 + [4, 3, 2, 0] + matrix
    let tables = [ramp, ramp, ramp, ramp, grid, ramp, ramp, ramp].joined()
    return profile("prtrCMYKLab ", tag: "A2B0", head + tables)
  }()

  private static func profile(_ kind: String, tag: String, _ data: [UInt8]) -> [UInt8] {
    let start = [UInt8](bigEndian: 144 + data.count, 0, 0x0210_0000, size: 4) + kind.latin1
    let table = [UInt8](bigEndian: 1, size: 4) + tag.latin1 + [UInt8](bigEndian: 144, data.count, size: 4)
    return start + displayP3[24..<128] + table + data
  }

  static func chunk(_ profile: [UInt8]) throws -> Chunk {
    ("iCCP", try "name\0\0".latin1 + Zlib.compress(profile))
  }
}

/// What a phone writes: turned, located, signed and dated.
func phoneMetadata(orientation: Int = 6) -> ImageMetadata {
  var metadata = ImageMetadata()
  metadata.density = .init(x: 300, y: 150)
  metadata.tags.fields = [
    271: .text("Maker"), Tag.orientation: .shorts([orientation]), Tag.artist: .text("The artist"),
    Tag.copyright: .text("CC0"),
  ]
  metadata.tags.children = [
    Tag.exif: TagDirectory(fields: [
      Tag.captureTime: .text("2020:01:02 03:04:05"), Tag.pixelWidth: .longs([4000]),
    ]),
    Tag.gps: TagDirectory(fields: [2: .rational(51.5)]),
  ]
  metadata.xmp = "<x tiff:Orientation=\"6\"/>".latin1
  return metadata
}

/// A file that holds the metadata and profile as they are, which `ImageWriter` would filter.
func makeFile(
  _ format: ImageFormat, _ picture: Picture = Picture(width: 9, height: 7),
  metadata: ImageMetadata = ImageMetadata(), profile: [UInt8]? = nil
) throws -> [UInt8] {
  var metadata = metadata
  if format == .webp || format == .tiff, let density = metadata.density {
    metadata.tags.fields[Tag.xResolution] = .rational(density.x)
    metadata.tags.fields[Tag.yResolution] = .rational(density.y)
  }
  let job = EncodingJob(
    format: format, raster: picture.raster, quality: 90, isLossless: false, effort: nil,
    colorTags: ColorTags(iccProfile: profile), metadata: metadata)
  let (encoder, output) = (try ImageWriter.makeEncoder(job), try ByteOutput(.memory))
  var bytes = picture.bytes
  try encoder.start(output)
  try bytes.withUnsafeMutableBytes {
    try encoder.prepare(RowChunk(rows: 0..<picture.raster.height, bytes: $0))(output)
  }
  try encoder.finish(output)
  return output.memory
}

/// The formats that are built in and can be written.
let writtenFormats = ImageFormat.builtIn.filter(\.isWritable)
/// Those that hold a profile and metadata, and are turned by its orientation.
let taggedFormats = writtenFormats.filter { [.png, .jpeg, .webp, .tiff].contains($0) }
