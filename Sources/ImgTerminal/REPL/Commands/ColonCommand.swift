import ImgDSL
import ImgSystem
import ImgWorkbench

/// A command of the REPL. Running, help and completion all read this.
struct ColonCommand {
  /// What follows the name.
  enum Parameter {
    case nothing, path, step, stepAndCode, twoSteps, setting, position, family, word, topic

    var isRequired: Bool { [.path, .setting, .stepAndCode, .twoSteps].contains(self) }
  }

  let name: String
  let parameter: Parameter
  let placeholder: String
  let summary: String
  let run: (REPL, String) throws -> Void

  private init(
    _ name: String, _ parameter: Parameter = .nothing, _ placeholder: String = "", summary: String,
    run: @escaping (REPL, String) throws -> Void
  ) {
    self.name = name
    self.parameter = parameter
    self.placeholder = placeholder
    self.summary = summary
    self.run = run
  }

  static var all: [ColonCommand] {
    [
      Self("load", .path, "PATH", summary: "Use another picture, and keep the steps") { try $0.load($1) },
      Self("save", .path, "PATH", summary: "Write the picture at full size") { try $0.save($1) },
      Self("write", .path, "PATH", summary: "Write the recipe") { try $0.write($1) },
      Self("swift", summary: "Print the recipe as Swift for the library") { repl, _ in try repl.printSwift()
      },
      Self("open", .path, "RECIPE", summary: "Replace the steps with a recipe's") { try $0.open($1) },
      Self("looks", .family, "[FAMILY]", summary: "Pick a filter from thumbnails") { try $0.looks($1) },
      Self("tune", .step, "[STEP]", summary: "Adjust a step and the params with the keys") {
        try $0.tune($1)
      },
      Self("set", .setting, "NAME VALUE", summary: "Give a param another value") { try $0.set($1) },
      Self("list", summary: "Number the steps") { repl, _ in try repl.list() },
      Self("edit", .stepAndCode, "N [TEXT]", summary: "Change a step's text") { try $0.edit($1) },
      Self("move", .twoSteps, "N M", summary: "Move step N, so that it becomes step M") { try $0.move($1) },
      Self("drop", .step, "N", summary: "Remove a step") { try $0.drop($1) },
      Self("undo", summary: "Take back the last change") { repl, _ in try repl.undo() },
      Self("redo", summary: "Make that change again") { repl, _ in try repl.redo() },
      Self("reset", summary: "Remove every step") { repl, _ in try repl.reset() },
      Self("show", summary: "Draw the picture again") { repl, _ in try repl.show() },
      Self("frame", .position, "[N]", summary: "Show another frame of an animation") { try $0.showFrame($1) },
      Self("compare", summary: "Show before and after") { repl, _ in try repl.compare() },
      Self("zoom", .position, "[X Y [W H]]", summary: "Show the pixels around a point, or in a rectangle") {
        try $0.zoom($1)
      },
      Self("histogram", summary: "Show how the levels are spread") { repl, _ in try repl.histogram() },
      Self("explain", summary: "Show what saving would compute") { repl, _ in try repl.explain() },
      Self("filters", .word, "[WORD]", summary: "List the filters, or those that mention a word") {
        try $0.filters($1)
      },
      Self("help", .topic, "[FILTER]", summary: "Show this, or describe a filter") { try $0.help($1) },
      Self("quit", summary: "Leave, as Ctrl-D does") { repl, _ in repl.isFinished = true },
    ]
  }

  /// Other names, and abbreviations that keep their meaning although a newer command starts the same way.
  private static let aliases: [String: String] = [
    "exit": "quit", "?": "help", "": "help", "e": "explain", "f": "filters", "h": "help",
  ]

  var synopsis: String { ":\(name) \(placeholder)".trimmed }

  /// Runs a line that starts with a colon. The rest of it is one argument, so a path needs no quotes.
  static func run(_ bytes: [UInt8], in repl: REPL) throws {
    guard let line = String(validating: bytes, as: UTF8.self) else {
      throw Failure.usage("the command is not valid UTF-8")
    }
    let (name, argument) = line.trimmed.dropFirst().firstWordAndRest
    let command = try named(name)
    guard argument.isEmpty ? !command.parameter.isRequired : command.parameter != .nothing else {
      let complaint = argument.isEmpty ? "needs \(command.placeholder)" : "takes no argument"
      throw Failure.usage("':\(command.name)' \(complaint)")
    }
    try command.run(
      repl, command.parameter == .path ? FilePath(argument.unquoted).expandingHome.text : argument)
  }

  /// The start of a name will do, if it is the start of only one.
  static func named(_ word: String) throws(Failure) -> ColonCommand {
    let word = aliases[word] ?? word
    let matches = all.filter { $0.name.hasPrefix(word) }
    if matches.count == 1 { return matches[0] }
    let names = (matches.isEmpty ? all : matches).map { ":" + $0.name }
    guard matches.isEmpty else { throw .usage("':\(word)' could be \(names.listed(with: "or"))") }
    let hint = (try? Filter(named: word)).map { "a filter needs no colon: \($0.name)" }
    throw .usage(
      "no command is named ':\(word)'",
      hint: hint ?? (":" + word).suggestion(among: names) ?? "':help' lists them")
  }

  /// A better report than the language's for a wrong statement that reads like a command.
  static func reminder(ofColonIn line: String) -> Failure? {
    let name = line.firstWordAndRest.word
    guard (try? Filter(named: name)) == nil, name == "exit" || all.contains(where: { $0.name == name }),
      !line.contains(where: "(|\n".contains)
    else { return nil }
    return .usage("'\(name)' is a command, not a filter", hint: "commands start with a colon: ':\(line)'")
  }

  static func completion(of line: String, in repl: REPL) -> WordCompletion {
    guard let space = line.firstIndex(where: \.isWhitespace) else {
      return WordCompletion(of: line, among: all.map { ":" + $0.name }.sorted(), ending: " ")
    }
    let typed = String(line[space...].drop(while: \.isWhitespace))
    let parameter = (try? named(String(line[..<space].dropFirst())))?.parameter
    var stepNames: [String] { Set(repl.draft.steps.map(\.name)).sorted() }
    switch parameter {
    case .path:
      let isQuoted = typed.hasPrefix("\"")
      let path = FilePath(isQuoted ? String(typed.dropFirst()) : typed).expandingHome.text
      return WordCompletion(ofPath: path, ending: isQuoted ? "\"" : "")
    case .setting:
      return WordCompletion(of: typed, among: repl.replay.parameterNames, ending: " ")
    case .step: return WordCompletion(of: typed, among: stepNames)
    case .stepAndCode, .twoSteps:
      let rest = typed.drop { !$0.isWhitespace }
      if rest.isEmpty { return WordCompletion(of: typed, among: stepNames, ending: " ") }
      return parameter == .twoSteps
        ? WordCompletion(of: rest.trimmed, among: stepNames) : repl.complete(code: String(rest))
    case .family: return WordCompletion(of: typed, among: Look.familyNames)
    case .word, .topic:
      return WordCompletion(
        of: typed, among: Filter.names.filter { !typed.isEmpty || !$0.hasPrefix("CI") }.sorted())
    case .nothing, .position, nil: return .nothing
    }
  }
}

extension StringProtocol {
  var firstWordAndRest: (word: String, rest: String) {
    let word = prefix { !$0.isWhitespace }
    return (String(word), self[word.endIndex...].trimmed)
  }

  /// Without one pair of quotes around it.
  var unquoted: String {
    count >= 2 && first == last && (first == "\"" || first == "'")
      ? String(dropFirst().dropLast()) : String(self)
  }
}
