import ImgPixels

/// What a file says about its picture, apart from colour. Its texts are the file's: escape them for display.
package struct ImageMetadata: Hashable, Sendable {
  /// Pixels per inch.
  package struct Density: Hashable, Sendable {
    package let x: Double
    package let y: Double

    package init?(x: Double, y: Double) {
      guard (0.1...1e6).contains(x), (0.1...1e6).contains(y) else { return nil }
      self.x = x
      self.y = y
    }
  }

  /// A PNG text chunk.
  struct Text: Hashable, Sendable {
    let keyword: String
    let value: String
  }

  package var density: Density?
  var tags = TagDirectory()
  /// The byte order that `tags` were read in. It still holds for the fields that have no type.
  var isBigEndian = false
  /// Where the maker note lay in its block of EXIF data. Most are valid only there.
  var makerNoteOffset: Int?
  var xmp: [UInt8]?
  /// The rest of XMP data that was too large for one JPEG segment.
  var extendedXMP: [UInt8]?
  var texts: [Text] = []
  /// The content of JPEG's Photoshop segments, which hold IPTC data.
  var photoshopResources: [UInt8] = []
  var hasAttachedGainMap = false
  /// Whether some of it could not be read.
  var isDamaged = false
  private(set) var hasEXIF = false

  package init() {}

  package var artist: String? {
    tags.fields[Tag.artist]?.text ?? text("Author") ?? xmpItems("dc:creator")?.joined(separator: "; ")
  }
  package var copyright: String? {
    tags.fields[Tag.copyright]?.text ?? text("Copyright") ?? xmpItems("dc:rights")?.first
  }
  package var captureTime: String? {
    tags.children[Tag.exif]?.fields[Tag.captureTime]?.text ?? text("Creation Time")
  }
  /// Whether there is a GPS latitude.
  package var hasLocation: Bool {
    tags.children[Tag.gps]?.fields[2] != nil || xmp?.firstOffset(of: "GPSLatitude") != nil
  }

  var orientation: Orientation { tags.fields[Tag.orientation]?.integer.flatMap(Orientation.init) ?? .upright }

  /// Cameras mark Adobe RGB by the index R03, or by a colour space of 2, and embed no profile.
  var namesAdobeRGB: Bool {
    guard let exif = tags.children[Tag.exif] else { return false }
    let space = exif.fields[Tag.colorSpace]?.integer
    return space == 2 || space != 1 && exif.children[Tag.interoperability]?.fields[1]?.text == "R03"
  }

  /// Whether a second picture says how to brighten this one on an HDR display.
  var hasGainMap: Bool { hasAttachedGainMap || xmp?.firstOffset(of: "hdr-gain-map") != nil }

  func text(_ keyword: String) -> String? { texts.first { $0.keyword == keyword }?.value }

  private func xmpItems(_ property: String) -> [String]? {
    [xmp, extendedXMP].lazy.compactMap { $0.map { XMP.items(of: property, in: $0) } }.first { !$0.isEmpty }
  }

  /// Takes EXIF data, with or without the prefix that it has in JPEG.
  mutating func setEXIF(_ data: [UInt8]) {
    let data = Array(data.dropFirst(data.has("Exif\0") ? 6 : 0))
    guard let source = try? ByteSource(bytes: data), var reader = TagReader(source) else {
      if !data.isEmpty { isDamaged = true }
      return
    }
    let directory = reader.directory(at: reader.firstOffset)
    setTags(directory, from: reader)
    (hasEXIF, makerNoteOffset) = (true, reader.makerNoteOffset)
  }

  mutating func setTags(_ directory: TagDirectory, from reader: TagReader) {
    (tags, isBigEndian) = (directory, reader.isBigEndian)
    density = density ?? tags.density
    if reader.hasMetDamage { isDamaged = true }
  }

  /// A block of EXIF data with the tags, if there are any.
  var exif: [UInt8]? {
    guard !tags.isEmpty else { return nil }
    func header(_ offset: Int) -> [UInt8] {
      isBigEndian
        ? "MM\0*".latin1 + [UInt8](bigEndian: offset, size: 4)
        : "II*\0".latin1 + [UInt8](littleEndian: offset, size: 4)
    }
    guard let note = tags.children[Tag.exif]?.fields[Tag.makerNote]?.bytes, let place = makerNoteOffset,
      place >= 8
    else {
      return header(8) + tags.encoded(at: 8, isBigEndian: isBigEndian)
    }
    let start = (place + note.count + 1) & ~1
    let padded = note + repeatElement(0, count: start - place - note.count)
    return header(start) + repeatElement(0, count: place - 8) + padded
      + tags.encoded(at: start, isBigEndian: isBigEndian, makerNoteOffset: place)
  }
}
