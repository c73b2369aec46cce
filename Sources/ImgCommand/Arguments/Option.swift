/// What the parser, the help and the completions need to know about an option.
struct OptionDescription: Sendable {
  /// The value that follows an option.
  struct Argument: Sendable {
    let placeholder: String
    let expectation: String
    let completion: Completion
    let accepts: @Sendable (String) -> Bool
  }

  /// Without the two dashes.
  let name: String
  let letter: Character?
  let summary: String
  /// Nil for a flag.
  let argument: Argument?
  let isRepeatable: Bool

  var spellings: [String] { (letter.map { ["-\($0)"] } ?? []) + ["--\(name)"] }

  /// Such as `-e, --expression TEXT`.
  var synopsis: String {
    spellings.joined(separator: ", ") + (argument.map { " \($0.placeholder)" } ?? "")
  }
}

/// An option whose value is read with `arguments[option]`.
struct Option<Value>: Sendable {
  let description: OptionDescription
  /// Makes the value from the text of each occurrence, which the parser has validated.
  let read: @Sendable ([String]) -> Value

  /// A flag, which takes no value.
  init(flag name: String, letter: Character? = nil, _ summary: String) where Value == Bool {
    description = OptionDescription(
      name: name, letter: letter, summary: summary, argument: nil, isRepeatable: false)
    read = { !$0.isEmpty }
  }

  /// An option that may be given once.
  init<Wrapped>(_ name: String, letter: Character? = nil, _ type: OptionType<Wrapped>, _ summary: String)
  where Value == Wrapped? {
    description = OptionDescription(
      name: name, letter: letter, summary: summary, argument: type.argument, isRepeatable: false)
    read = { $0.first.flatMap(type.parse) }
  }

  /// An option that may be given any number of times.
  init<Element>(repeated name: String, _ type: OptionType<Element>, _ summary: String)
  where Value == [Element] {
    description = OptionDescription(
      name: name, letter: nil, summary: summary, argument: type.argument, isRepeatable: true)
    read = { $0.compactMap(type.parse) }
  }
}
