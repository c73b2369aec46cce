import ImgDSL
import ImgSystem
import ImgTerminal

/// Reads the words after a command's name. Options may stand anywhere before `--`.
struct ArgumentParser {
  private let command: any Command.Type
  private let options: [OptionDescription]
  private var remaining: ArraySlice<String>
  private var parsed = ParsedArguments()

  /// Returns nil when the words ask for the command's help.
  static func parse(_ words: [String], for command: any Command.Type) throws(Failure) -> ParsedArguments? {
    var parser = ArgumentParser(command: command, options: command.options, remaining: words[...])
    return try parser.parse()
  }

  private var helpHint: String { "see 'imgdsl \(command.name) --help'" }

  private mutating func parse() throws(Failure) -> ParsedArguments? {
    var positional: [String] = []
    while let word = remaining.popFirst() {
      if word == "--" {
        positional += remaining
        break
      } else if word == "--help" || word == "-h" {
        return nil
      } else if word.hasPrefix("-") && word != "-" {
        try readOption(word)
      } else {
        positional.append(word)
      }
    }
    try assignOperands(positional[...])
    return parsed
  }

  private mutating func readOption(_ word: String) throws(Failure) {
    let assignment = OptionType.assignment(to: "VALUE").parse(word)
    let spelling = assignment?.name ?? word
    guard let option = option(spelled: spelling) else { throw unknownOption(spelling) }
    guard option.isRepeatable || !parsed.contains(option) else { throw .usage("\(spelling) is given twice") }
    guard let argument = option.argument else {
      guard assignment == nil else { throw .usage("\(spelling) takes no value") }
      parsed.options[option.name] = [""]
      return
    }
    guard let value = assignment?.value ?? takeValue() else {
      throw .usage("\(spelling) needs a value: \(argument.expectation)")
    }
    guard argument.accepts(value) else {
      throw .usage("\(spelling) takes \(argument.expectation), not '\(value)'")
    }
    parsed.options[option.name, default: []].append(value)
  }

  private func option(spelled spelling: String) -> OptionDescription? {
    options.first { $0.spellings.contains(spelling) }
  }

  /// A value may start with a dash, unless it is one of the command's options.
  private mutating func takeValue() -> String? {
    guard let next = remaining.first, option(spelled: next) == nil else { return nil }
    return remaining.popFirst()
  }

  private func unknownOption(_ spelling: String) -> Failure {
    let nearest = spelling.nearest(among: options.map { "--\($0.name)" } + ["--help"])
    return .usage(
      "'\(command.name)' has no option \(spelling)",
      hint: nearest.map { "did you mean \($0)?" } ?? helpHint)
  }

  private mutating func assignOperands(_ words: ArraySlice<String>) throws(Failure) {
    let all = Array(words)
    var words = words
    var replaced: [String] = []
    for operand in command.operands {
      if let replacement = operand.replacement, parsed.contains(replacement) {
        replaced.append("\(replacement.spellings[0]) stands for \(operand.name)")
        continue
      }
      let taken = words.prefix(operand.isList ? words.count : 1)
      words = words.dropFirst(taken.count)
      if taken.isEmpty && operand.isRequired {
        throw .usage("\(operand.name) is missing", hint: "usage: \(command.synopsis)")
      }
      if taken.contains("") { throw .usage("\(operand.name) is empty") }
      parsed.operands[operand.name] = Array(taken)
    }
    if let extra = words.first {
      let hint = replaced.isEmpty ? "usage: \(command.synopsis)" : replaced.listed(with: "and")
      throw .usage("unexpected argument '\(extra)'", hint: command.hint(forTooMany: all) ?? hint)
    }
  }
}
