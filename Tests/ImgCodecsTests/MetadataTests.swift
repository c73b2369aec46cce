import ImgPixels
import Testing

@testable import ImgCodecs

struct MetadataTests {
  @Test(arguments: taggedFormats, 0...9)
  func readsTheOrientation(format: ImageFormat, number: Int) throws {
    let file = try ImageFile(bytes: makeFile(format, metadata: phoneMetadata(orientation: number)))
    #expect(file.orientation == Orientation(rawValue: number) ?? .upright)
    #expect([file.uprightWidth, file.uprightHeight] == ((5...8).contains(number) ? [7, 9] : [9, 7]))
  }

  @Test func readsBigEndianUnsortedTagsAfterThePixels() throws {
    let artist = [UInt8](bigEndian: Tag.artist, 2, 0, 3, size: 2) + "Me\0\0".latin1
    let orientation = [UInt8](bigEndian: Tag.orientation, 3, 0, 1, 8, 0, size: 2)
    let exif = "MM\0*\0\0\0\u{8}\0\u{2}".latin1 + artist + orientation + [0, 0, 0, 0]
    let bytes = try makePNG(after: [("eXIf", exif)])
    #expect(try ImageFile(bytes: bytes).orientation == .rotateAnticlockwise)
    let result = try ImageFile(bytes: rewritten(bytes, as: .png, .all))
    #expect(result.metadata.artist == "Me" && result.orientation == .upright)
  }

  @Test(arguments: taggedFormats, taggedFormats)
  func eachPolicyKeepsWhatItSays(from: ImageFormat, to: ImageFormat) throws {
    let original = try makeFile(from, metadata: phoneMetadata())
    for policy in MetadataPolicy.allCases {
      let bytes = try rewritten(original, as: to, policy)
      let metadata = try ImageFile(bytes: bytes).metadata
      let credits = [metadata.artist, metadata.copyright, metadata.captureTime]
      #expect(credits == (policy == .none ? [nil, nil, nil] : ["The artist", "CC0", "2020:01:02 03:04:05"]))
      #expect(metadata.density == (policy == .none ? nil : .init(x: 150, y: 300)))
      #expect(metadata.hasLocation == (policy == .all))
      #expect((bytes.firstOffset(of: "Maker") != nil) == [.camera, .all].contains(policy))
      #expect(metadata.xmp == (policy == .all ? "<x tiff:Orientation=\"1\"/>".latin1 : nil))
      #expect(metadata.tags.fields[Tag.orientation] == nil)
      // JPEG's EXIF must give the size.
      let width = metadata.tags.children[Tag.exif]?.fields[Tag.pixelWidth]?.integer
      #expect(width == (to == .jpeg && policy != .none ? 9 : nil))
      #expect(try rewritten(original, as: to, policy) == bytes)
    }
  }

  @Test(arguments: taggedFormats)
  func theCameraPolicyNamesNoPersonPlaceOrDevice(format: ImageFormat) throws {
    var metadata = phoneMetadata()
    let exposure: [Int: TagDirectory.Field] = [
      33437: .rational(2.8), 34855: .shorts([400]), 42036: .text("A lens"),
    ]
    let secrets = [42032, 42033, 42037, 42016, Tag.userComment, Tag.makerNote].map {
      ($0, TagDirectory.Field.text("secret"))
    }
    metadata.tags.children[Tag.exif]?.fields.merge(Array(exposure) + secrets) { $1 }
    let bytes = try rewritten(makeFile(.png, metadata: metadata), as: format, .camera)
    let kept = try ImageFile(bytes: bytes).metadata
    #expect(kept.tags.children[Tag.exif]?.fields.filter { exposure[$0.key] != nil } == exposure)
    #expect(bytes.firstOffset(of: "secret") == nil && !kept.hasLocation)
  }

  @Test(.enabled(if: ImageFormat.jpeg.isBuiltIn), arguments: taggedFormats)
  func textsInUTF8AreKept(format: ImageFormat) throws {
    let kept = try ImageFile(bytes: rewritten(fault("jpeg-exif-utf8.jpg"), as: format, .basic)).metadata
    #expect(kept.artist == "Café studio" && kept.copyright == "© Café studio")
  }

  @Test(arguments: taggedFormats)
  func aPNGsCreationTimeIsKept(format: ImageFormat) throws {
    let kept = try ImageFile(bytes: rewritten(fault("png-creation-time.png"), as: format, .basic)).metadata
    #expect(kept.captureTime == "2020:01:02 03:04:05")
  }

  @Test(arguments: [
    ("2020-01-02T15:04:05.678+01:30", "2020:01:02 15:04:05 +01:30"),
    ("2020-01-02T15:04-0800", "2020:01:02 15:04:00 -08:00"),
    ("Thu, 2 Jan 2020 15:04:05 GMT", "2020:01:02 15:04:05 +00:00"),
    ("Thu Jan  2 15:04:05 2020", "2020:01:02 15:04:05"),
    ("Thu 02 Jan 2020 03:04:05 PM CET", "2020:01:02 15:04:05"), ("2020-01-02", "2020:01:02 00:00:00"),
    ("01/02/2020", ""), ("last summer", ""),
  ])
  func readsCreationTimes(text: String, expected: String) {
    let fields = CreationTime(text)?.fields ?? [:]
    #expect(
      [Tag.captureTime, Tag.captureTimeOffset].compactMap { fields[$0]?.text }.joined(separator: " ")
        == expected)
  }

  @Test(arguments: taggedFormats)
  func pngTextsCarryCredits(format: ImageFormat) throws {
    let texts: [Chunk] = [
      ("zTXt", try "Copyright\0\0".latin1 + Zlib.compress("© 2020".latin1)),
      ("tEXt", "Comment\0/home".latin1),
      ("iTXt", "Author\0\0\0\0\0".latin1 + "画家".utf8),
    ]
    let bytes = try rewritten(makePNG(after: texts), as: format, .basic)
    let metadata = try ImageFile(bytes: bytes).metadata
    #expect(
      metadata.copyright == "© 2020" && metadata.artist == "画家" && bytes.firstOffset(of: "/home") == nil)
  }

  @Test func directoriesThatPointAtThemselvesEnd() {
    let entry = [UInt8](littleEndian: Tag.exif, 4, size: 2) + [UInt8](littleEndian: 1, 8, 8, size: 4)
    var metadata = ImageMetadata()
    metadata.setEXIF("II*\0\u{8}\0\0\0\u{1}\0".latin1 + entry)
    #expect(metadata.tags.isEmpty)
  }

  @Test(arguments: taggedFormats)
  func creditsThatOnlyXMPHoldsAreKept(format: ImageFormat) throws {
    let xmp = Array(
      """
      <dc:creator><rdf:Seq><rdf:li>One</rdf:li><rdf:li>Two</rdf:li></rdf:Seq></dc:creator><exif:GPSLatitude>1</exif:GPSLatitude>
      <dc:rights><rdf:Alt><rdf:li xml:lang="x-default">&#xA9; R&amp;D &nope;</rdf:li></rdf:Alt></dc:rights>
      """.utf8)
    let packet = "XML:com.adobe.xmp\0\0\0\0\0".latin1 + xmp
    let kept = try ImageFile(bytes: rewritten(makePNG(before: [("iTXt", packet)]), as: format, .basic))
      .metadata
    #expect(kept.artist == "One; Two" && kept.copyright == "© R&D &nope;")
    #expect(kept.xmp == nil && !kept.hasLocation)
  }

  @Test(arguments: [
    "<dc:rights><rdf:li", "<dc:rights></dc:rights><rdf:li>x<", "<dc:rights><rdf:li</dc:rights>",
    "<dc:rights><rdf:li></dc:rights>",
  ])
  func brokenXMPHasNoText(packet: String) {
    #expect(XMP.items(of: "dc:rights", in: Array(packet.utf8)).isEmpty)
  }

  @Test func aLongXMPTextIsCutToFitEXIF() {
    let packet = "<dc:rights><rdf:li>" + String(repeating: "x", count: 70_000) + "</rdf:li></dc:rights>"
    #expect(XMP.items(of: "dc:rights", in: Array(packet.utf8)).map(\.count) == [2000])
  }
}
