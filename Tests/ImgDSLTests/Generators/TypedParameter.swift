import ImgDSL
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
      switch SwiftType(of: info) {
      case .double: ("Double", ".number($0)")
      case .int: ("Int", ".integer($0)")
      case .bool: ("Bool", ".boolean($0)")
      case .color: ("Color", ".color($0)")
      case .string: ("String", ".text($0)")
      case .image: ("Image", ".image($0)")
      case .length: ("any LengthConvertible", "$0.parameterValue")
      case .position: ("Position", "$0.parameterValue")
      case .area: ("Area", "$0.parameterValue")
      case .placement: ("Placement", "$0.parameterValue")
      case .choice: ("Filter.\(choiceName)", ".text($0.word)")
      case .margins: ("Margins", "$0.parameterValue")
      case .colorList: ("ColorList", "$0.parameterValue")
      case .images: ("[Image]", ".list($0.map(ParameterValue.image))")
      case .positions: ("[Position]", ".list($0.map(\\.parameterValue))")
      case .lengths: ("[any LengthConvertible]", ".lengths($0)")
      case .rows: ("[[Double]]", ".rows($0)")
      case .doubles: ("[Double]", ".numbers($0)")
      }
  }

  private var isOptional: Bool { info.defaultValue == nil && info.isOptional }

  var name: String { SwiftSpelling.camelCase(info.name) }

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
    case .choice(let word): "." + SwiftSpelling.camelCase(word)
    case .color(let color): SwiftSpelling.literal(color)
    case .list(let items): "[" + items.map(literal).joined(separator: ", ") + "]"
    case .boolean, .text, .image: argument.literal
    }
  }
}
