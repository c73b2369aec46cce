import ImgPixels
import Testing

@testable import ImgCodecs

/// Keeping everything must not keep the unedited picture, or a word about what the result lacks.
struct StaleMetadataTests {
  private static let preview =
    "\u{FF}\u{D8}\u{FF}\u{DB}".latin1 + repeatElement(7, count: 200) + "unedited".latin1

  private func packet(attributes: String = "", _ content: String) -> [UInt8] {
    Array(
      """
      <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">\
      <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" \(attributes)>\(content)\
      </rdf:Description></rdf:RDF></x:xmpmeta>
      """.utf8)
  }

  private func png(xmp: [UInt8]) throws -> [UInt8] {
    try makePNG(before: [("iTXt", "XML:com.adobe.xmp\0\0\0\0\0".latin1 + xmp)])
  }

  @Test(
    .enabled(if: ImageFormat.jpeg.isBuiltIn),
    arguments: ["with-thumbnail", "photoshop-thumbnail", "gain-map", "motion-photo", "extended-xmp"],
    taggedFormats)
  func attachmentsGoWithWhatPointsToThem(name: String, format: ImageFormat) throws {
    let original = try ImageFile(bytes: fault("jpeg-\(name).jpg"))
    let flat = try Picture(decoding: makePNG())
    let options = ImageWriter.Options(metadataPolicy: .all, metadata: original.metadata)
    let bytes = try flat.encoded(as: format, options: options)
    #expect(!Array(bytes.dropFirst(4)).containsPicture)
    for word in ["hdrgm", "MicroVideo", "HasExtendedXMP"] { #expect(bytes.firstOffset(of: word) == nil) }
    #expect((bytes.firstOffset(of: "kept in the extension") != nil) == (name == "extended-xmp"))
    let notes = try ImageWriter(to: .memory, format: format, raster: flat.raster, options: options).notes
    #expect(notes.map { $0.contains("gain map") } == (name == "gain-map" ? [true] : []))
  }

  @Test(arguments: taggedFormats, taggedFormats)
  func noPreviewSurvivesInAnyField(from: ImageFormat, to: ImageFormat) throws {
    var metadata = phoneMetadata()
    metadata.tags.fields[34377] = .undefined(Self.preview)
    for tag in [Tag.makerNote, 50_000] {
      metadata.tags.children[Tag.exif]?.fields[tag] = .undefined(Self.preview)
    }
    let hex = Self.preview.map { String(256 + Int($0), radix: 16).dropFirst() }.joined()
    metadata.texts = [.init(keyword: "Raw profile type 8bim", value: "\n8bim\n212\n" + hex)]
    metadata.xmp = packet(
      attributes:
        "xmlns:a='http://ns.adobe.com/xap/1.0/' dc:x='/9j/unedited\(String(repeating: "A", count: 50))'",
      "<a:Thumbnails><rdf:Alt><rdf:li>unedited</rdf:li></rdf:Alt></a:Thumbnails><a:Rating>5</a:Rating>")
    let bytes = try rewritten(makeFile(from, metadata: metadata), as: to, .all)
    #expect(bytes.firstOffset(of: "unedited") == nil && bytes.firstOffset(of: "ffd8ff") == nil)
    #expect(bytes.firstOffset(of: "<a:Rating>5</a:Rating>") != nil && bytes.firstOffset(of: "Maker") != nil)
  }

  @Test func iptcLosesOnlyItsPreview() {
    func resource(_ id: Int, _ content: [UInt8]) -> [UInt8] {
      "8BIM".latin1 + [UInt8](bigEndian: id, 0, 0, content.count, size: 2) + content
        + repeatElement(0, count: content.count & 1)
    }
    let caption: [UInt8] = [0x1C, 2, 120, 0, 2, 72, 105]
    let resources =
      resource(0x40C, [1, 2, 3]) + resource(0x404, [0x1C, 2, 202, 0, 1, 9] + caption) + resource(0x425, [1])
    #expect(PhotoshopResources.descriptive(in: resources) == resource(0x404, caption))
  }

  @Test func xmpLosesTheOldSizeAndOrientation() {
    let names = "xmlns:t='http://ns.adobe.com/tiff/1.0/' xmlns:e='http://ns.adobe.com/exif/1.0/'"
    let old = packet(
      attributes: names + " t:ImageWidth = '9'",
      "<e:PixelXDimension>9</e:PixelXDimension><t:Orientation>\n 6\n</t:Orientation>")
    #expect(
      XMPPacket(old)?.cleaned
        == XMPPacket.wrapped(packet(attributes: names + " ", "<t:Orientation>1</t:Orientation>")))
    #expect(XMPPacket(old.dropLast(20)) == nil)
  }

  @Test(.enabled(if: ImageFormat.jpeg.isBuiltIn))
  func largeXMPSpansSegments() throws {
    let long = "<dc:source>" + String(repeating: "0123456789", count: 14_000) + "</dc:source>"
    let jpeg = try rewritten(png(xmp: packet("<dc:title>Short</dc:title>" + long)), as: .jpeg, .all)
    #expect(try ImageFile(bytes: jpeg).metadata.xmp?.firstOffset(of: "<dc:title>Short") != nil)
    let back = try rewritten(jpeg, as: .png, .all)
    #expect(back.firstOffset(of: long) != nil && back.firstOffset(of: "HasExtendedXMP") == nil)
  }

  /// From RFC 1321.
  @Test(
    arguments: [
      ("abc", [0x90, 0x01, 0x50, 0x98]),
      (String(repeating: "1234567890", count: 8), [0x57, 0xED, 0xF4, 0xA2]),
    ] as [(String, [UInt8])])
  func digestsAreMD5(text: String, start: [UInt8]) {
    #expect(MD5.digest(of: text.latin1).starts(with: start))
  }

  @Test(.enabled(if: ImageFormat.jpeg.isBuiltIn), arguments: taggedFormats)
  func aMakerNoteKeepsItsPlaceOrGoes(format: ImageFormat) throws {
    let kept = try ImageFile(bytes: rewritten(fault("jpeg-maker-note.jpg"), as: format, .all)).metadata
    let note = kept.tags.children[Tag.exif]?.fields[Tag.makerNote]
    #expect(
      note?.bytes.count == (format == .tiff ? nil : 42)
        && kept.makerNoteOffset == (format == .tiff ? nil : 0xDA))
  }

  @Test(arguments: taggedFormats)
  func aCommentFollowsTheByteOrder(format: ImageFormat) throws {
    var metadata = ImageMetadata()
    metadata.isBigEndian = true
    metadata.tags.children[Tag.exif] = TagDirectory(fields: [
      Tag.userComment: .undefined("UNICODE\0\0H\0i".latin1)
    ])
    let kept = try ImageFile(bytes: rewritten(makeFile(.png, metadata: metadata), as: format, .all)).metadata
    #expect(
      !kept.isBigEndian
        && kept.tags.children[Tag.exif]?.fields[Tag.userComment]?.bytes == "UNICODE\0H\0i\0".latin1)
  }

  @Test func xmpAfterAStrayElementIsStillSplitToFit() throws {
    let filler = String(repeating: "x", count: 900)
    let packet = "<a>\(filler)</a><rdf:RDF><rdf:Description><b>\(filler)</b></rdf:Description></rdf:RDF>"
    let split = try #require(ExtendedXMP(splitting: packet.latin1, limit: 700))
    #expect(split.standard.count <= 700 && split.extended.firstOffset(of: "<b>xxx") != nil)
  }
}
