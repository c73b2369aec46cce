extension TagDirectory {
  var density: ImageMetadata.Density? {
    let unit = fields[Tag.resolutionUnit]?.integer ?? 2
    guard let scale = [2: 1, 3: 2.54][unit], let x = fields[Tag.xResolution]?.number,
      let y = fields[Tag.yResolution]?.number
    else { return nil }
    return ImageMetadata.Density(x: x * scale, y: y * scale)
  }

  /// TIFF and EXIF require these fields. An unknown density is written as `placeholder`, without a unit.
  mutating func setDensity(_ density: ImageMetadata.Density?, placeholder: Double = 1) {
    fields[Tag.xResolution] = .rational(density?.x ?? placeholder)
    fields[Tag.yResolution] = .rational(density?.y ?? placeholder)
    fields[Tag.resolutionUnit] = .shorts([density == nil ? 1 : 2])
  }

  /// Adds what the standard requires of the EXIF and GPS directories, if there are any.
  mutating func addRequiredFields(hasProfile: Bool) {
    if var exif = children[Tag.exif], !exif.isEmpty {
      // A later version covers whatever fields were added to an earlier one.
      let version = exif.fields[Tag.exifVersion]?.bytes.has("03") == true ? "0300" : "0232"
      exif.fields[Tag.exifVersion] = .undefined(version.latin1)
      exif.fields[Tag.flashpixVersion] = .undefined("0100".latin1)
      exif.fields[Tag.colorSpace] = .shorts([hasProfile ? 0xFFFF : 1])
      children[Tag.exif] = exif
    }
    if let gps = children[Tag.gps], !gps.isEmpty, gps.fields[0] == nil {
      children[Tag.gps]?.fields[0] = Field(type: 1, bytes: [2, 3, 0, 0])
    }
  }

  /// Turns round the fields that follow the file's byte order although their type does not say so.
  mutating func swapOpaqueFields() {
    for (child, tag) in [(Tag.exif, Tag.userComment), (Tag.gps, 27), (Tag.gps, 28)] {
      guard let text = children[child]?.fields[tag]?.bytes, text.has("UNICODE\0") else { continue }
      children[child]?.fields[tag] = .undefined(text[..<8] + Array(text[8...]).reversing(every: 2))
    }
    if let pattern = children[Tag.exif]?.fields[Tag.sensorPattern]?.bytes, pattern.count > 4 {
      children[Tag.exif]?.fields[Tag.sensorPattern] = .undefined(
        Array(pattern[..<4]).reversing(every: 2) + pattern[4...])
    }
    // These rare tables mix numbers with texts, and are left out.
    for tag in [34856, 41484, 41995, 42082] { children[Tag.exif]?.fields[tag] = nil }
  }
}
