import ImgSystem

/// The fields that a recipe can read, by their names in EXIF.
package enum EXIFField: String, CaseIterable, Sendable {
  case make = "Make"
  case model = "Model"
  case lensModel = "LensModel"
  case captureTime = "DateTimeOriginal"
  case artist = "Artist"
  case copyright = "Copyright"
  case description = "ImageDescription"
  case exposureTime = "ExposureTime"
  case fNumber = "FNumber"
  case sensitivity = "ISO"
  case focalLength = "FocalLength"

  package var isNumber: Bool { [.exposureTime, .fNumber, .sensitivity, .focalLength].contains(self) }

  fileprivate var tag: Int {
    switch self {
    case .make: Tag.make
    case .model: Tag.model
    case .lensModel: 42036
    case .captureTime: Tag.captureTime
    case .artist: Tag.artist
    case .copyright: Tag.copyright
    case .description: 270
    case .exposureTime: 33434
    case .fNumber: 33437
    case .sensitivity: 34855
    case .focalLength: 37386
    }
  }
}

extension ImageMetadata {
  /// Without the spaces that cameras pad it with.
  package func text(of field: EXIFField) -> String? {
    let found: String? =
      switch field {
      case .artist: artist
      case .copyright: copyright
      case .captureTime: stored(field.tag)?.text ?? captureTime
      case .description: stored(field.tag)?.text ?? text("Description")
      default: stored(field.tag)?.text
      }
    return found.flatMap { $0.trimmed.isEmpty ? nil : $0.trimmed }
  }

  /// Nil also for 0, which a camera writes when a manual lens tells it nothing.
  package func number(of field: EXIFField) -> Double? {
    var number = stored(field.tag)?.number
    // The field has 16 bits, and a higher sensitivity stands in one of three wider ones.
    if field == .sensitivity, number == 65535 {
      number = [34866, 34865, 34867].lazy.compactMap { stored($0)?.number }.first ?? number
    }
    return number.flatMap { $0.isFinite && $0 > 0 ? $0 : nil }
  }

  /// Raw converters put some fields in the wrong one of the two directories.
  private func stored(_ tag: Int) -> TagDirectory.Field? {
    tags.children[Tag.exif]?.fields[tag] ?? tags.fields[tag]
  }
}
