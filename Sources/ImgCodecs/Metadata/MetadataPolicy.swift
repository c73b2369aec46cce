/// Which of the input's metadata a result keeps. No policy keeps the orientation: results are upright.
package enum MetadataPolicy: String, CaseIterable, Sendable {
  case none
  /// Density, copyright, artist and capture time.
  case basic
  /// All EXIF, with GPS and thumbnail, and XMP, IPTC and PNG texts.
  case all
}

extension ImageMetadata {
  /// What is written into a file of `format`.
  func filtered(by policy: MetadataPolicy, for format: ImageFormat) -> ImageMetadata {
    var kept = policy == .all ? self : ImageMetadata()
    guard policy != .none else { return kept }
    kept.density = orientation.swapsAxes ? density.flatMap { Density(x: $0.y, y: $0.x) } : density
    if policy == .all {
      kept.tags.fields = tags.fields.filter { Tag.descriptive.contains($0.key) }
      for tag in [Tag.pixelWidth, Tag.pixelHeight] { kept.tags.children[Tag.exif]?.fields[tag] = nil }
      kept.originalEXIF = originalEXIF.map(Self.withoutGeometry)
      kept.xmp = xmp.map(Self.withUprightOrientation)
    } else {
      kept.tags.fields = tags.fields.filter {
        [Tag.artist, Tag.copyright].contains($0.key) && $0.value.text != nil
      }
      let times = [Tag.captureTime, Tag.captureTimeOffset, Tag.captureSubsecond]
      kept.tags.children[Tag.exif] = tags.children[Tag.exif].map { exif in
        TagDirectory(fields: exif.fields.filter { times.contains($0.key) })
      }
      kept.texts = texts.filter { ["Author", "Copyright", "Creation Time"].contains($0.keyword) }
    }
    for (tag, keyword, value) in [(Tag.artist, "Author", artist), (Tag.copyright, "Copyright", copyright)]
    where kept.tags.fields[tag] == nil && (!format.metadataPlaces.contains(.texts) || text(keyword) == nil) {
      kept.tags.fields[tag] = value.map { .text($0) }
    }
    if !format.metadataPlaces.contains(.density), let density = kept.density {
      kept.tags.fields[Tag.xResolution] = .rational(density.x)
      kept.tags.fields[Tag.yResolution] = .rational(density.y)
      kept.tags.fields[Tag.resolutionUnit] = .shorts([2])
      if tags.density != density { kept.originalEXIF = nil }
    }
    return kept
  }

  /// The EXIF data to write, if there is any.
  var exif: [UInt8]? {
    originalEXIF ?? (tags.isEmpty ? nil : "II*\0\u{8}\0\0\0".latin1 + tags.encoded(at: 8))
  }

  /// Removes the orientation and the pixel size without moving anything that an offset points to.
  private static func withoutGeometry(_ exif: [UInt8]) -> [UInt8] {
    var exif = exif
    let isBigEndian = exif.has("MM")
    func integer(_ offset: Int, _ size: Int) -> Int {
      exif.integer(at: offset, size: size, isBigEndian: isBigEndian)
    }
    func entries(at offset: Int) -> [Int] {
      let count = integer(offset, 2)
      return offset + 6 + 12 * count <= exif.count ? (0..<count).map { offset + 2 + 12 * $0 } : []
    }
    func remove(_ tags: [Int], at offset: Int) {
      let all = entries(at: offset)
      guard let end = all.last.map({ $0 + 12 }) else { return }
      let kept = all.filter { !tags.contains(integer($0, 2)) }
      var table =
        isBigEndian ? [UInt8](bigEndian: kept.count, size: 2) : [UInt8](littleEndian: kept.count, size: 2)
      table += kept.flatMap { exif[$0..<$0 + 12] } + exif[end..<end + 4]
      table += [UInt8](repeating: 0, count: 12 * (all.count - kept.count))
      exif.replaceSubrange(offset..<end + 4, with: table)
    }
    let main = integer(4, 4)
    if let pointer = entries(at: main).first(where: { integer($0, 2) == Tag.exif }) {
      remove([Tag.pixelWidth, Tag.pixelHeight], at: integer(pointer + 8, 4))
    }
    remove([256, 257, Tag.orientation], at: main)
    return exif
  }

  /// XMP repeats the orientation, as `tiff:Orientation="6"` or `<tiff:Orientation>6<`.
  private static func withUprightOrientation(_ xmp: [UInt8]) -> [UInt8] {
    var (xmp, position) = (xmp, 0)
    while let start = xmp.firstOffset(of: "tiff:Orientation", from: position) {
      position = start + 16
      if let digit = xmp[position...].prefix(4).firstIndex(where: "2345678".utf8.contains) {
        xmp[digit] = UInt8(ascii: "1")
      }
    }
    return xmp
  }
}
