/// Which of the input's metadata a result keeps.
///
/// No policy keeps a thumbnail, which would show the picture before it was edited, or what is true only of the input.
package enum MetadataPolicy: String, CaseIterable, Sendable {
  case none
  /// Density, copyright, artist and capture time.
  case basic
  /// Also the camera, the lens and the exposure.
  case camera
  /// EXIF, with GPS, and XMP, IPTC and PNG texts.
  case all
}

extension ImageMetadata {
  /// What is written into a file of `format`.
  func filtered(by policy: MetadataPolicy, for format: ImageFormat) -> ImageMetadata {
    guard policy != .none else { return ImageMetadata() }
    var kept = policy == .all ? everything(for: format) : essentials(withCamera: policy == .camera)
    kept.density = orientation.swapsAxes ? density.flatMap { Density(x: $0.y, y: $0.x) } : density
    let storesTexts = format.metadataPlaces.contains(.texts)
    for (tag, keyword, value) in [(Tag.artist, "Author", artist), (Tag.copyright, "Copyright", copyright)]
    where kept.tags.fields[tag] == nil && (!storesTexts || text(keyword) == nil) {
      kept.tags.fields[tag] = value.map { .text($0) }
    }
    if !storesTexts, kept.tags.children[Tag.exif]?.fields[Tag.captureTime] == nil,
      let time = text("Creation Time").flatMap(CreationTime.init)
    {
      kept.tags.children[Tag.exif, default: TagDirectory()].fields.merge(time.fields) { $1 }
    }
    if !format.metadataPlaces.contains(.density), let density = kept.density { kept.tags.setDensity(density) }
    return kept
  }

  private func essentials(withCamera: Bool) -> ImageMetadata {
    var kept = ImageMetadata()
    let names = [Tag.artist, Tag.copyright] + (withCamera ? [Tag.make, Tag.model] : [])
    kept.tags.fields = tags.fields.filter { names.contains($0.key) && $0.value.text != nil }
    kept.tags.children[Tag.exif] = tags.children[Tag.exif].map { exif in
      TagDirectory(
        fields: exif.fields.filter {
          Tag.captureTimes.contains($0.key) || withCamera && Tag.camera.contains($0.key)
        })
    }
    kept.texts = texts.filter { ["Author", "Copyright", "Creation Time"].contains($0.keyword) }
    return kept
  }

  private func everything(for format: ImageFormat) -> ImageMetadata {
    func fields(of directory: TagDirectory?, where isKept: (Int) -> Bool) -> [Int: TagDirectory.Field] {
      // Types 13 and 18 point to other directories.
      (directory?.fields ?? [:]).filter { isKept($0) && ![13, 18].contains($1.type) && !$1.holdsPicture }
    }
    var kept = ImageMetadata()
    kept.tags.fields = fields(of: tags, where: Tag.descriptive.contains)
    kept.tags.children[Tag.gps] = TagDirectory(fields: fields(of: tags.children[Tag.gps]) { $0 < 32 })
    kept.tags.children[Tag.exif] = TagDirectory(
      fields: fields(of: tags.children[Tag.exif]) {
        $0 > Tag.copyright && $0 != Tag.iccProfile && !Tag.stale.contains($0)
      })
    // Raw converters put some of these in the main directory.
    let misplaced = fields(of: tags, where: Tag.camera.union(Tag.captureTimes).contains)
    kept.tags.children[Tag.exif]?.fields.merge(misplaced) { own, _ in own }
    if format.metadataPlaces.contains(.exifBlock), hasPortableMakerNote {
      (kept.isBigEndian, kept.makerNoteOffset) = (isBigEndian, makerNoteOffset)
    } else {
      kept.tags.children[Tag.exif]?.fields[Tag.makerNote] = nil
      if isBigEndian { kept.tags.swapOpaqueFields() }
    }
    kept.xmp = xmp.flatMap { XMPPacket($0)?.merging(extendedXMP)?.cleaned }
    kept.texts = texts.filter(\.outlivesEditing)
    kept.photoshopResources = PhotoshopResources.descriptive(in: photoshopResources)
    return kept
  }

  /// What a user should know is missing from `kept`.
  func losses(in kept: ImageMetadata, policy: MetadataPolicy) -> [String] {
    (hasGainMap ? ["the input's HDR gain map is left out, so the result has ordinary brightness"] : [])
      + (policy == .all && xmp != nil && kept.xmp == nil
        ? ["the input's XMP data is malformed, and is left out"] : [])
  }
}

extension TagDirectory.Field {
  /// Numbers and UTF-16 texts can happen to look like the start of a picture, but they are short.
  var holdsPicture: Bool { bytes.count > 100 && bytes.containsPicture }
}

extension ImageMetadata.Text {
  /// ImageMagick copies EXIF and TIFF fields into texts, and file managers describe a thumbnail's original in them.
  private static let staleKeywords: [String] = [
    "thumb::", "thumbnail", "exif:thumb", "exif:pixel", "exif:image", "exif:exifimage", "exif:orientation",
    "exif:makernote",
    "exif:jpeginterchange", "exif:colorspace", "tiff:",
  ]

  fileprivate var outlivesEditing: Bool {
    let name = keyword.lowercased()
    return (name == "exif:imagedescription" || !Self.staleKeywords.contains(where: name.hasPrefix))
      && !Array(value.utf8.prefix(1000)).startsEncodedPicture
  }
}
