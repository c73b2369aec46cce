import ImgTerminal

/// A command line that has passed the parser, so that reading from it cannot fail.
struct ParsedArguments: Sendable {
  /// The text of each occurrence, by the option's or the operand's name.
  var options: [String: [String]] = [:]
  var operands: [String: [String]] = [:]

  subscript<Value>(option: Option<Value>) -> Value {
    option.read(options[option.description.name] ?? [])
  }

  subscript<Value>(operand: Operand<Value>) -> Value {
    operand.read(operands[operand.description.name] ?? [])
  }

  func contains(_ option: OptionDescription) -> Bool {
    options[option.name] != nil
  }

  /// The assignments of a repeated option, refusing a name that is given twice.
  func distinctAssignments(_ option: Option<[(name: String, value: String)]>) throws(Failure)
    -> [(name: String, value: String)]
  {
    var names: Set<String> = []
    for (name, _) in self[option] where !names.insert(name).inserted {
      throw .usage("--\(option.description.name) names '\(name)' twice")
    }
    return self[option]
  }
}
