import ImgFilters

/// The Swift type of a typed method's parameter. The methods are generated from this, and exported recipes call them
/// by it.
package enum SwiftType: Sendable {
  case double, int, bool, color, string, image, length, position, area, placement, choice, margins, colorList
  case images, positions, lengths, rows, doubles

  package init(of info: ParameterInfo) {
    self =
      switch info.type {
      case .number, .angle: .double
      case .integer: .int
      case .boolean: .bool
      case .color: .color
      case .text, .path, .mixed("text or a list"): .string
      case .image: .image
      case .length: .length
      case .point, .offset: .position
      case .rectangle: .area
      case .anchor, .focus: .placement
      case .choice: .choice
      case .mixed("a length or a list"): .margins
      case .mixed: .colorList
      case .list where info.name == "images": .images
      case .list where info.name == "points" && info.isRequired: .positions
      case .list where info.name == "colors": .colorList
      case .list where ["from", "to"].contains(info.name): .lengths
      case .list where info.defaultValue == nil: .rows
      case .list: .doubles
      }
  }
}

/// How the typed methods spell a recipe's names and values.
package enum SwiftSpelling {
  /// First parameters that would say too little without their label.
  private static let labelled: Set<String> = [
    "x", "top_left", "from", "start", "red", "low", "color1", "pitch", "per_channel", "highlights",
  ]
  private static let sizedByLabel: Set<String> = [
    "resize", "dilate_box", "erode_box", "ellipse", "split_tone", "lens",
  ]

  /// `boxBlur` for `box_blur`.
  package static func camelCase(_ name: String) -> String {
    let words = name.split(separator: "_").map(String.init)
    return (words.first ?? "") + words.dropFirst().map(capitalized).joined()
  }

  package static func capitalized(_ name: String) -> String { name.prefix(1).uppercased() + name.dropFirst() }

  /// Nil for a first parameter that has none.
  package static func label(at index: Int, of signature: Signature) -> String? {
    let name = signature.parameters[index].name
    return index > 0 || labelled.contains(name) || sizedByLabel.contains(signature.name)
      ? camelCase(name) : nil
  }

  /// Code that gives exactly this colour, where a `Color` is expected.
  package static func literal(_ color: ColorValue) -> String {
    let names: [Color: String] = [.white: ".white", .black: ".black", .clear: ".clear"]
    if let name = names[Color(color)] { return name }
    let parts = [("red", color.red), ("green", color.green), ("blue", color.blue), ("alpha", color.alpha)]
    let texts = parts.prefix(color.alpha == 1 ? 3 : 4).map { label, value in
      let level = (value * 255).rounded()
      return "\(label): "
        + (level / 255 == value && value != value.rounded() ? "\(level.literal) / 255" : value.literal)
    }
    return "Color(\(texts.joined(separator: ", ")))"
  }
}
