import ImgFilters

/// A native filter's parameter as a typed method declares it.
struct TypedParameter {
  private let info: ParameterInfo
  private let type: String
  /// Makes a `ParameterValue` of `$0`.
  private let conversion: String

  init(_ info: ParameterInfo, choiceName: String) {
    self.info = info
    (type, conversion) =
      switch info.type {
      case .number, .angle: ("Double", ".number($0)")
      case .integer: ("Int", ".integer($0)")
      case .boolean: ("Bool", ".boolean($0)")
      case .color: ("Color", ".color($0)")
      case .text, .path, .mixed("text or a list"): ("String", ".text($0)")
      case .image: ("Image", ".image($0)")
      case .length: ("any LengthConvertible", "$0.parameterValue")
      case .point, .offset: ("Position", "$0.parameterValue")
      case .rectangle: ("Area", "$0.parameterValue")
      case .anchor, .focus: ("Placement", "$0.parameterValue")
      case .choice: ("Filter.\(choiceName)", ".text($0.word)")
      case .mixed("a length or a list"): ("Margins", "$0.parameterValue")
      case .mixed: ("ColorList", "$0.parameterValue")
      case .list where info.name == "images": ("[Image]", ".list($0.map(ParameterValue.image))")
      case .list where info.name == "points" && info.isRequired:
        ("[Position]", ".list($0.map(\\.parameterValue))")
      case .list where info.name == "colors": ("ColorList", "$0.parameterValue")
      case .list where ["from", "to"].contains(info.name): ("[any LengthConvertible]", ".lengths($0)")
      case .list where info.defaultValue == nil: ("[[Double]]", ".rows($0)")
      case .list: ("[Double]", ".numbers($0)")
      }
  }

  private var isOptional: Bool { info.defaultValue == nil && info.isOptional }

  var name: String { SourceText.camelCase(info.name) }

  var summary: String { info.summary + (info.type == .angle ? " In degrees, clockwise." : "") }

  var declaration: String {
    if isOptional { return "\(name): \(type.hasPrefix("any") ? "(\(type))" : type)? = nil" }
    return "\(name): \(type)" + (info.defaultValue.map { " = " + literal($0) } ?? "")
  }

  var value: String { isOptional ? "\(name).map { \(conversion) }" : conversion.replacing("$0", with: name) }

  private func literal(_ argument: Argument) -> String {
    switch argument {
    case .number(let value, .percent):
      type == "Double" ? "\(value.literal) / 100" : ".percent(\(value.literal))"
    case .number(let value, _): type == "ColorList" ? ".count(\(value.literal))" : value.literal
    case .choice(let word): "." + SourceText.camelCase(word)
    case .color(let color): Self.literal(color)
    case .list(let items): "[" + items.map(literal).joined(separator: ", ") + "]"
    case .boolean, .text, .image: argument.literal
    }
  }

  private static func literal(_ color: ColorValue) -> String {
    if let name = ["#ffffff": ".white", "#000000": ".black", "#00000000": ".clear"][color.hex] {
      return name
    }
    let parts = [("red", color.red), ("green", color.green), ("blue", color.blue), ("alpha", color.alpha)]
    let texts = parts.prefix(color.alpha == 1 ? 3 : 4).map { label, value in
      let level = (value * 255).rounded()
      return "\(label): "
        + (level / 255 == value && value != value.rounded() ? "\(level.literal) / 255" : value.literal)
    }
    return "Color(\(texts.joined(separator: ", ")))"
  }
}
