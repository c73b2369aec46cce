import ImgDSL

/// The completion script for fish.
enum FishCompletions {
  static var script: String {
    let preamble = """
      function __imgdsl_command_is
        set -l words (commandline -opc)
        test "$words[2]" = "$argv[1]"
      end
      complete -c imgdsl -f
      complete -c imgdsl -l help -d 'Show the help'
      complete -c imgdsl -n __imgdsl_command_is -l version -d 'Show the version and the formats'
      """
    return ([preamble] + Program.commands.flatMap(lines)).joined(separator: "\n") + "\n"
  }

  private static func lines(for command: any Command.Type) -> [String] {
    let start = "complete -c imgdsl -n '__imgdsl_command_is \(command.name)'"
    var lines = ["complete -c imgdsl -n __imgdsl_command_is -a \(command.name) -d \(quoted(command.summary))"]
    lines.append("\(start) \(action(command.operandCompletion))")
    for option in command.options {
      let letter = option.letter.map { " -s \($0)" } ?? ""
      let value = option.argument.map { " -r \(action($0.completion))" } ?? ""
      lines.append("\(start)\(letter) -l \(option.name)\(value) -d \(quoted(option.summary))")
    }
    return lines
  }

  private static func action(_ completion: Completion) -> String {
    switch completion {
    case .nothing: "-f"
    case .file: "-F"
    case .folder: "-f -a '(__fish_complete_directories)'"
    case .words(let words): "-f -a \(quoted(words().joined(separator: " ")))"
    }
  }

  private static func quoted(_ text: String) -> String {
    "'\(text.escaping(["'": "\\'", "\\": "\\\\"]))'"
  }
}
