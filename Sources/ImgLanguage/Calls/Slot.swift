import ImgFilters
import ImgSyntax

/// A parameter of anything that can be called, as far as matching arguments to it goes.
struct Slot {
  let name: String
  var isRequired = true
  var choices: [String] = []
  var summary: String?

  /// These hold for a `def` as well as for a built-in filter.
  static let aliases: [String: String] = ["r": "radius", "w": "width", "h": "height"]

  /// The name, and its short form if it has one.
  static func labels(for name: String) -> [String] { [name] + aliases.filter { $0.value == name }.keys }
}

extension Definition.Parameter {
  /// What a call may label it with.
  package var labels: [String] { Slot.labels(for: name.text) }
}

extension Slot {
  init(_ parameter: ParameterInfo) {
    self.init(
      name: parameter.name, isRequired: parameter.isRequired, choices: parameter.type.choices,
      summary: parameter.summary)
  }
}

extension Callee {
  /// The position of the parameter that a label names.
  func index(ofLabel label: String, in slots: [Slot]) -> Int? {
    if case .filter(let signature) = self { return signature.index(ofLabel: label) }
    return slots.firstIndex { $0.name == label } ?? slots.firstIndex { $0.name == Slot.aliases[label] }
  }
}
