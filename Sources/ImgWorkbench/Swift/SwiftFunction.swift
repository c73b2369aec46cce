import ImgDSL
import ImgFilters
import ImgSyntax
import ImgSystem

/// The function that a recipe is exported as.
struct SwiftFunction {
  struct Parameter {
    let name: String
    let type: String
    let defaultValue: String
    /// For its doc comment.
    var notes: [String] = []
  }

  private let name: String
  var summary: [String] = []
  var inputType: String = "Image"
  var parameters: [Parameter] = []
  var resultType: String = "Image"
  var body: [String] = []

  /// It is named after the recipe's file: `applyOldPrint` for `old-print.fx`.
  init(path: String?) {
    let stem = SwiftNames.camelCase(FilePath(FilePath(path ?? "").name).withoutExtension.text)
    name = "apply" + (stem.isEmpty ? "Recipe" : SwiftSpelling.capitalized(stem))
  }

  /// A whole source file.
  var source: String {
    let notes = parameters.filter { !$0.notes.isEmpty }.map {
      "- Parameter \($0.name): " + $0.notes.joined(separator: " ")
    }
    let comment = (summary + (summary.isEmpty || notes.isEmpty ? [] : [""]) + notes).map {
      ("/// " + $0).trimmed
    }
    let list =
      ["to \(inputType.lowercased()): \(inputType)"]
      + parameters.map { "\($0.name): \($0.type) = \($0.defaultValue)" }
    var heading = ["func \(name)(\(list.joined(separator: ", "))) throws -> \(resultType) {"]
    if heading[0].count > RecipeFormatter.lineWidth {
      heading = ["func \(name)(", "  " + list.joined(separator: ",\n  "), ") throws -> \(resultType) {"]
    }
    let lines =
      ["import ImgDSL", ""] + comment + heading + body.map { $0.isEmpty ? "" : "  " + $0 } + ["}", ""]
    return lines.joined(separator: "\n")
  }
}

extension SwiftFunction.Parameter {
  /// For a `param` whose default is written out. Nil for a list.
  init?(_ name: String, default value: SwiftValue) {
    guard let type = value.typeName, value.code.literal != nil else { return nil }
    self.init(name: name, type: type, defaultValue: value.code.text)
  }

  /// Says what the type does not.
  func noting(unitOf value: SwiftValue?, range: ClosedRange<Double>?) -> Self {
    var parameter = self
    let units: [Unit: String] = [.percent: "percent", .degrees: "degrees", .radians: "radians"]
    if case .number(_, let unit) = value, let word = units[unit] { parameter.notes.append("In \(word).") }
    if let range {
      parameter.notes.append("From \(range.lowerBound.literal) to \(range.upperBound.literal).")
    }
    return parameter
  }
}
