import ImgDSL
import ImgSystem
import ImgTerminal

/// The `imgdsl` command.
package enum Program {
  /// In the order of the help.
  static var commands: [any Command.Type] {
    [
      RunCommand.self,
      REPLCommand.self,
      StudioCommand.self,
      SheetCommand.self,
      WatchCommand.self,
      BatchCommand.self,
      TestCommand.self,
      DiffCommand.self,
      CheckCommand.self,
      FormatCommand.self,
      ExplainCommand.self,
      FiltersCommand.self,
      InfoCommand.self,
      LookupTableCommand.self,
      LanguageServerCommand.self,
      CompletionsCommand.self,
      ManualCommand.self,
      HelpCommand.self,
    ]
  }

  static let summary: String = "Edit pictures with recipes of filters, quickly and without a GPU"

  /// Runs the process's command line and exits.
  package static func main() -> Never {
    FileDescriptor.reserveStandardStreams()
    // Debian's libjxl prints its source lines for a damaged file.
    ThisProcess.hideLibraryTraces(startingWith: "./lib/jxl/")
    // A closed pipe or a file-size limit must fail a write, so that unfinished files are removed.
    Signal.brokenPipe.ignore()
    Signal.fileTooLarge.ignore()
    for signal in [Signal.interrupt, .terminate, .hangUp] { signal.removeTemporariesOnArrival() }
    let status = Console.reportingErrors { try run(try commandLineWords()) }
    ThisProcess.end(status: status.rawValue)
  }

  static func command(named name: String) throws(Failure) -> any Command.Type {
    if let command = commands.first(where: { $0.name == name }) { return command }
    throw .usage("no command is named '\(name)'", hint: hint(forUnknownCommand: name))
  }

  private static func run(_ words: [String]) throws -> ExitCode {
    if let cap = environmentVariable(Build.instructionSetVariable), !Build.instructionSets.contains(cap) {
      let names = Build.instructionSets.listed(with: "or")
      throw Failure.usage("\(Build.instructionSetVariable) takes \(names), not '\(cap)'")
    }
    switch words.first {
    case nil where Console.output.isTerminal:
      try Console.output.write(HelpPage.welcome)
    case nil:
      throw Failure.usage("a command is missing", hint: "see 'imgdsl --help'")
    case "--help", "-h":
      return try run(["help"] + words.dropFirst())
    case "--version", "-V":
      try Console.output.write(VersionReport.text)
    case let name?:
      let command = try command(named: name)
      if let arguments = try ArgumentParser.parse(Array(words.dropFirst()), for: command) {
        return try command.run(arguments)
      }
      try Console.output.write(HelpPage.text(for: command))
    }
    return .success
  }

  private static func hint(forUnknownCommand name: String) -> String {
    if let hint = name.suggestion(among: commands.map { $0.name } + ["--version", "--help"]) {
      return hint
    }
    if name.hasPrefix("-") { return "the command comes first, as in 'imgdsl run \(name) ...'" }
    return name.contains(".") ? "to apply a recipe: imgdsl run RECIPE IN OUT" : "see 'imgdsl --help'"
  }

  /// `CommandLine.arguments` would repair invalid UTF-8, and so name a different file.
  private static func commandLineWords() throws(Failure) -> [String] {
    var words: [String] = []
    for index in (0..<Int(CommandLine.argc)).dropFirst() {
      guard let bytes = CommandLine.unsafeArgv[index] else { break }
      guard let word = String(validatingCString: bytes) else {
        throw .usage("the argument '\(String(cString: bytes))' is not valid UTF-8")
      }
      words.append(word)
    }
    return words
  }
}
