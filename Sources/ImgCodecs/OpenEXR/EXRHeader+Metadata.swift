import ImgPixels

extension EXRHeader {
  /// Nil means sRGB's.
  var primaries: Primaries? {
    guard let values = numbers("chromaticities", type: "chromaticities"), values.count == 8 else {
      return nil
    }
    let points = [0, 2, 4, 6].map { SIMD2(values[$0], values[$0 + 1]) }
    return Primaries(red: points[0], green: points[1], blue: points[2], white: points[3])
  }

  var metadata: ImageMetadata {
    var metadata = ImageMetadata()
    if let density = numbers("xDensity")?.first {
      metadata.density = .init(x: density, y: density * (numbers("pixelAspectRatio")?.first ?? 1))
    }
    if let owner = text("owner"), !owner.isEmpty { metadata.tags.fields[Tag.copyright] = .text(owner) }
    if let date = text("capDate"), let time = CreationTime(date + zone) {
      metadata.tags.children[Tag.exif] = TagDirectory(fields: time.fields)
    }
    return metadata
  }

  /// Such as " +01:30", or nothing. The attribute is the seconds from local time to UTC.
  private var zone: String {
    guard let seconds = numbers("utcOffset")?.first, abs(seconds) < 86_400 else { return "" }
    let minutes = Int(saturating: abs(seconds) / 60)
    let parts = [minutes / 60, minutes % 60].map { ($0 < 10 ? "0" : "") + String($0) }
    return (seconds > 0 ? " -" : " +") + parts.joined(separator: ":")
  }

  mutating func add(_ metadata: ImageMetadata) {
    attributes["owner"] = (metadata.copyright ?? metadata.artist).map { .text($0) }
    attributes["capDate"] = metadata.captureTime.map { .text($0) }
    // A second density would be a shape of pixel, by which viewers stretch the picture.
    attributes["xDensity"] = metadata.density.map { .float($0.x) }
    guard let zone = metadata.tags.children[Tag.exif]?.fields[Tag.captureTimeOffset]?.text else { return }
    let parts = zone.dropFirst().split(separator: ":").compactMap { UInt8($0) }.map(Int.init)
    guard parts.count == 2 else { return }
    let seconds = 3600 * parts[0] + 60 * parts[1]
    attributes["utcOffset"] = .float(Double(zone.hasPrefix("-") ? seconds : -seconds))
  }
}
