import ImgCodecs
import ImgFilters

/// The built-in functions that ask about a picture: its pixels, or the file that it came from.
package enum PictureFunction: String, CaseIterable, Sendable {
  case sample, mean, percentile
  case dominantColors = "dominant_colors"
  case bounds, blurhash, exif

  package var signature: String {
    switch self {
    case .sample: "sample(image, position, edges = clamp)"
    case .exif: #"exif(tag, default = "", image = input)"#
    default: "\(rawValue)(\(slots.map(\.name).joined(separator: ", ")))"
    }
  }

  package var summary: String {
    switch self {
    case .sample: "The colour at a position"
    case .mean: "The colour of the average light, weighted by alpha"
    case .percentile: "For each channel, the value that a share of the pixels does not exceed"
    case .dominantColors: "Up to n colours, the most common first"
    case .bounds: "The x, y, width and height of what is not transparent"
    case .blurhash: "A BlurHash: short text from which a web page draws a placeholder"
    case .exif: "What the camera recorded, such as Model or ISO"
    }
  }

  var slots: [Slot] {
    let image = Slot(name: "image")
    switch self {
    case .sample:
      let edges = Slot(name: "edges", isRequired: false, choices: SpecialForm.edges.map(\.key))
      return [image, Slot(name: "position"), edges]
    case .mean, .bounds, .blurhash: return [image]
    case .percentile: return [image, Slot(name: "share")]
    case .dominantColors: return [image, Slot(name: "n")]
    case .exif:
      return [
        Slot(name: "tag", choices: EXIFField.allCases.map(\.rawValue)),
        Slot(name: "default", isRequired: false),
        Slot(name: "image", isRequired: false),
      ]
    }
  }

  /// What is known of its value before the picture is.
  func unknown(wait: Waits.Ticket? = nil) -> Value {
    switch self {
    case .sample, .mean, .percentile: .unknown(.color, wait: wait)
    case .dominantColors: .unknown(.list, element: .color, wait: wait)
    case .bounds: .list(ValueList(Array(repeating: .unknown(.number, wait: wait), count: 4)))
    case .blurhash: .unknown(.text, wait: wait)
    case .exif: .unknown(nil, wait: wait)
    }
  }
}
