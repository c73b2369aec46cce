import ImgDSL
import ImgFilters

/// The methods of `Image` for the native filters, and the types of their choices.
enum TypedMethods {
  static let signatures: [Signature] = Catalogue.signatures.filter { $0.spelling == .native }

  private static let choiceNames = [
    "blend.mode": "BlendMode", "blend_mask.channel": "MaskChannel", "displace.by": "Displacement",
    "flip.direction": "FlipDirection", "keystone.lines": "KeystoneLines", "color_wheel.space": "WheelSpace",
    "text.align": "TextAlignment", "resize.kernel": "ResizeKernel", "qr_code.correction": "QRCorrection",
    "rounded_qr_code.correction": "QRCorrection", "stack.direction": "StackDirection",
    "stack.align": "StackAlignment", "text.valign": "VerticalAlignment", "translate.edges": "Uncovered",
  ]

  /// By file name.
  static var files: [String: String] {
    var files = ["Filter+Choices.swift": choices]
    for (category, members) in Dictionary(grouping: signatures, by: \.category) {
      let name = SwiftSpelling.capitalized(SwiftSpelling.camelCase(category.rawValue))
      files["Image+\(name).swift"] =
        "extension Image {\n" + members.map(method).joined(separator: "\n") + "}\n"
    }
    return files.mapValues { SourceText.notice + "\n" + $0 }
  }

  /// A call of each method that needs no argument, for a test.
  static var calls: String {
    let lines = signatures.filter { !$0.parameters.contains(where: \.isRequired) }.map {
      "    check(\"\($0.name)\", try? image.\(SwiftSpelling.camelCase($0.name))())\n"
    }
    return SourceText.notice + """

      import ImgDSL

      extension TypedMethodTests {
        func callEachMethod(of image: Image, check: (String, Image?) -> Void) {
      \(lines.joined())  }
      }

      """
  }

  private static func method(for signature: Signature) -> String {
    let arguments = signature.parameters.map { TypedParameter($0, choiceName: choiceName($0, of: signature)) }
    var text = SourceText.comment(signature.filter.summary, indent: "  ")
    if let details = signature.filter.details {
      text += "  ///\n" + SourceText.comment(details, indent: "  ")
    }
    if !arguments.isEmpty { text += "  ///\n  /// - Parameters:\n" }
    for argument in arguments {
      text += SourceText.comment(
        "- \(argument.name): \(argument.summary)", indent: "  ", continuation: "    "
      )
      .replacing("/// - ", with: "///   - ", maxReplacements: 1)
    }
    let list = arguments.enumerated().map {
      "    " + (SwiftSpelling.label(at: $0, of: signature) == nil ? "_ " : "") + $1.declaration
    }
    let parameters = list.isEmpty ? "" : "\n" + list.joined(separator: ",\n") + "\n  "
    return text + """
        public func \(SwiftSpelling.camelCase(signature.name))(\(parameters)) throws(ImageError) -> Image {
          try applying("\(signature.name)", [\(arguments.map(\.value).joined(separator: ", "))])
        }

      """
  }

  private static func choiceName(_ info: ParameterInfo, of signature: Signature) -> String {
    choiceNames["\(signature.name).\(info.name)"]
      ?? SwiftSpelling.capitalized(SwiftSpelling.camelCase(info.name))
  }

  /// They are structs, because a new case would break a client's `switch`.
  private static var choices: String {
    func members(_ words: [String], of type: String, indent: String) -> String {
      words.map {
        "\(indent)/// What a recipe calls `\($0)`.\n\(indent)public static var \(SwiftSpelling.camelCase($0)): \(type) { \(type)(word: \"\($0)\") }\n"
      }.joined()
    }
    var types: [String] = []
    var seen: Set<[String]> = []
    for signature in signatures {
      for info in signature.parameters where info.type.name == "choice" {
        let name = choiceName(info, of: signature)
        // Two lists under one name give two types of that name, which do not compile.
        guard seen.insert([name] + info.type.choices).inserted else { continue }
        types.append(
          SourceText.comment(info.summary, indent: "  ") + "  public struct \(name): Hashable, Sendable {\n"
            + members(info.type.choices, of: name, indent: "    ") + "\n    let word: String\n  }\n")
      }
    }
    return "extension Filter {\n" + types.joined(separator: "\n") + "}\n\nextension Placement {\n"
      + members(ParameterType.focus.choices, of: "Placement", indent: "  ") + "}\n"
  }
}
