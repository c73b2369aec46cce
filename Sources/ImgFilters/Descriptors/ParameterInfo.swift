/// What a parameter takes.
package enum ParameterType: Hashable, Sendable {
  case number, integer, boolean, angle, color, text, image
  /// Pixels, or a percentage of this side of the picture.
  case length(Side)
  /// `[x, y]` in the picture.
  case point
  /// `[x, y]` as a distance along each axis.
  case offset
  /// `[x, y, width, height]`.
  case rectangle
  /// One of these bare words.
  case choice([String])
  /// A side, a corner, `center` or a point.
  case anchor
  /// An anchor, or `attention`.
  case focus
  /// A file's name.
  case path
  /// A list whose items the parameter checks.
  case list
  /// More than one kind of value, which the parameter checks: described as in "text or a list".
  case mixed(String)

  package enum Side: Sendable {
    case width, height, shorter
  }

  /// The type in a word, for listings.
  package var name: String {
    switch self {
    case .length: "length"
    case .choice: "choice"
    case .focus: "anchor"
    case .mixed(let description): description
    default: String(describing: self)
    }
  }

  /// The bare words that it takes.
  package var choices: [String] {
    if case .choice(let words) = self { return words }
    return takesAnchor ? Anchor.names.map(\.key) + (self == .focus ? [Focus.attentionWord] : []) : []
  }

  /// Whether it takes a point as well as its words.
  package var takesAnchor: Bool { self == .anchor || self == .focus }
}

/// Everything about a parameter but how its value is read: what help, completion and sliders show.
package struct ParameterInfo: Sendable {
  package var name: String
  package var summary: String
  package var type: ParameterType
  package var defaultValue: Argument?
  /// Whether it can be left out although it has no default.
  package var isOptional: Bool = false
  /// The value at which the whole filter changes nothing, or at which this parameter has no effect.
  package var identity: Argument?
  /// For a number, after units are converted. An angle's are in degrees.
  package var limits: ClosedRange<Double>?
  /// In the unit of the default.
  package var sliderRange: ClosedRange<Double>?
  package var coreImageKey: String?
  /// False for one that only the Core Image spelling has.
  package var isNative: Bool = true

  package var isRequired: Bool { defaultValue == nil && !isOptional }

  /// "Inner radius" for both `inner_radius` and `inputInnerRadius`.
  package static func displayName(of name: String) -> String {
    let isKey = name.hasPrefix("input") && name.dropFirst(5).first?.isUppercase == true
    var text = ""
    var last: Character = " "
    for character in name.dropFirst(isKey ? 5 : 0) {
      text += character.isUppercase && last.isLowercase ? " " + character.lowercased() : String(character)
      last = character
    }
    return text.prefix(1).uppercased() + String(text.dropFirst().map { $0 == "_" ? " " : $0 })
  }

  package var aliases: [String] {
    switch name {
    case "radius": ["r"]
    case "width": ["w"]
    case "height": ["h"]
    default: []
    }
  }
}
