import ImgFilters

/// `CIFilter`'s builders and their protocols, with the names and types of Apple's CIFilterBuiltins.
enum CoreImageBuilders {
  private struct Entry {
    let declaration: CoreImageFilter
    let signature: Signature

    /// Its name without "CI", and without "Filter" at its end.
    var stem: String {
      String(declaration.name.dropFirst(2).dropLast(declaration.name.hasSuffix("Filter") ? 6 : 0))
    }

    var protocolName: String {
      if declaration.category == "CompositeOperation" { return "CICompositeOperation" }
      let shared = [
        "PhotoEffect": "PhotoEffect", "BlendWith": "BlendWithMask", "Convolution": "Convolution",
        "Convert": "ConvertLab",
        "AreaAlphaWeighted": "AreaHistogram",
      ]
      return "CI" + (shared.first { stem.hasPrefix($0.key) }?.value ?? stem)
    }

    var parent: Parent? {
      parents.first {
        $0.category == declaration.category && Set($0.keys).isSubset(of: declaration.inputs.map(\.key))
      }
    }
  }

  private struct Parent {
    let name: String
    let category: String
    let summary: String
    let keys: [String]
  }

  private static let parents = [
    Parent(
      name: "CITransitionFilter", category: "Transition", summary: "The inputs of every transition.",
      keys: ["inputImage", "inputTargetImage", "inputTime"]),
    Parent(
      name: "CIAreaReductionFilter", category: "Reduction",
      summary: "The inputs of every filter that measures an area.",
      keys: ["inputImage", "inputExtent"]),
    Parent(
      name: "CIFourCoordinateGeometryFilter", category: "GeometryAdjustment",
      summary: "The inputs of every filter that moves four corners.",
      keys: ["inputImage", "inputTopLeft", "inputTopRight", "inputBottomRight", "inputBottomLeft"]),
  ]

  private static let propertyNames = [
    "CICMYKHalftone.inputGCR": "grayComponentReplacement", "CICMYKHalftone.inputUCR": "underColorRemoval",
    "CIBicubicScaleTransform.inputB": "parameterB", "CIBicubicScaleTransform.inputC": "parameterC",
    "CIGlassDistortion.inputTexture": "textureImage", "CIColorAbsoluteDifference.inputImage2": "inputImage2",
    "CIKMeans.inputMeans": "inputMeans",
  ]

  private static let entries = CoreImageFilter.all.compactMap { declaration in
    Catalogue.signature(named: declaration.name).map { Entry(declaration: declaration, signature: $0) }
  }

  /// By file name.
  static var files: [String: String] {
    Dictionary(
      uniqueKeysWithValues: Dictionary(grouping: entries, by: \.declaration.category).map {
        category, members in
        var blocks = ["extension CIFilter {\n" + members.map(builder).joined(separator: "\n") + "}\n"]
        for parent in parents where parent.category == category {
          guard let member = members.first(where: { $0.parent != nil }) else { continue }
          blocks.append(
            declaration(
              parent.name, parent: "CIFilterProtocol", summary: parent.summary, keys: parent.keys, of: member)
          )
        }
        for (name, users) in Dictionary(grouping: members, by: \.protocolName).sorted(by: { $0.key < $1.key })
        {
          let builders = users.prefix(2).map { "``CIFilter/\(lowercased($0.stem))()``" }.joined(
            separator: ", ")
          let keys = users[0].declaration.inputs.map(\.key).filter {
            users[0].parent?.keys.contains($0) != true
          }
          blocks.append(
            declaration(
              name, parent: users[0].parent?.name ?? "CIFilterProtocol",
              summary: "The inputs of \(builders)\(users.count > 2 ? " and their kind" : "").", keys: keys,
              of: users[0]))
          blocks.append("private final class \(name.dropFirst(2))Filter: CIFilter, \(name) {}\n")
        }
        return (
          "Builtins+\(category).swift",
          SourceText.notice + "\nimport Foundation\n\n" + blocks.joined(separator: "\n")
        )
      })
  }

  /// As Swift imports a name: `cmykHalftone` for "CMYKHalftone", and `ev` for "EV".
  private static func lowercased(_ name: String) -> String {
    guard !name.hasPrefix("SRGB") else { return "s" + name.dropFirst() }
    let capitals = name.prefix(while: \.isUppercase).count
    let count = capitals > 1 && name.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return name.prefix(count).lowercased() + name.dropFirst(count)
  }

  private static func builder(for entry: Entry) -> String {
    SourceText.comment(entry.signature.filter.summary, indent: "  ") + """
        public static func \(lowercased(entry.stem))() -> any CIFilter & \(entry.protocolName) {
          \(entry.protocolName.dropFirst(2))Filter(generatedName: "\(entry.declaration.name)")
        }

      """
  }

  private static func declaration(
    _ name: String, parent: String, summary: String, keys: [String], of entry: Entry
  ) -> String {
    let properties = entry.declaration.inputs.filter { keys.contains($0.key) }.map { property($0, of: entry) }
    return SourceText.comment(summary, indent: "") + "public protocol \(name): \(parent) {}\n"
      + (properties.isEmpty ? "" : "\nextension \(name) {\n" + properties.joined() + "}\n")
  }

  private static func property(_ input: CoreImageFilter.Input, of entry: Entry) -> String {
    let key = input.key
    let name =
      propertyNames["\(entry.declaration.name).\(key)"]
      ?? (key == "inputImage" ? key : lowercased(String(key.dropFirst(5))))
    let type = type(of: input, in: entry.declaration)
    let (object, vector) = ("self[object: \"\(key)\"]", "self[vector: \"\(key)\"]")
    let (getter, stored) =
      switch type {
      case "Float": ("Float(self[number: \"\(key)\"])", "newValue")
      case "Int": ("self[integer: \"\(key)\"]", "newValue")
      case "Bool": ("self[number: \"\(key)\"] != 0", "newValue")
      case "CGPoint": (vector + ".cgPointValue", "CIVector(cgPoint: newValue)")
      case "CGRect": (vector + ".cgRectValue", "CIVector(cgRect: newValue)")
      case "CGAffineTransform": (vector + ".cgAffineTransformValue", "newValue")
      case "CIVector": (vector, "newValue")
      case "CIColor": (object + " as? CIColor ?? .clear", "newValue")
      case "Data", "String": (object + " as? \(type) ?? \(type)()", "newValue")
      default: (object + " as? \(type.dropLast())", "newValue")
      }
    let summary = entry.signature.parameters.first { $0.name == key }?.summary ?? "The picture to filter."
    return SourceText.comment(summary, indent: "  ") + """
        public var \(name): \(type) {
          get { \(getter) }
          set { \(object) = \(stored) }
        }

      """
  }

  private static func type(of input: CoreImageFilter.Input, in filter: CoreImageFilter) -> String {
    if ["inputCount", "inputHysteresisPasses", "inputRoundedMarkers"].contains(input.key) { return "Int" }
    if input.key == "inputExtrapolate" { return "Bool" }
    return switch input.type {
    case "image", "gradient": "CIImage?"
    case "offset" where filter.name == "CITemperatureAndTint", "vector", "position3": "CIVector"
    case "position", "offset": "CGPoint"
    case "rectangle": "CGRect"
    case "transform": "CGAffineTransform"
    case "color", "opaqueColor": "CIColor"
    case "data": "Data"
    case "string": "String"
    case "object": "CGColorSpace?"
    case "boolean" where !["inputCompactStyle", "inputAlwaysSpecifyCompaction"].contains(input.key): "Bool"
    default: "Float"
    }
  }
}
