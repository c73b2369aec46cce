import ImgDSL
import ImgTerminal

/// `imgdsl manual`: the help of every command as one manual page.
enum ManualCommand: Command {
  static let name: String = "manual"
  static let summary: String = "Print the manual page, in roff"
  static let examples: [String] = ["manual | man -l -"]

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    var lines = [".TH IMGDSL 1 \"\" \"imgdsl \(Build.version)\" \"User Commands\"", ".nh", ".ad l"]
    lines += [".SH NAME", "imgdsl \\- " + text(Program.summary), ".SH SYNOPSIS", ".nf"]
    lines += Program.commands.map { text($0.synopsis) } + [text("imgdsl --version"), ".fi"]
    lines += [".SH COMMANDS"] + Program.commands.flatMap(section)
    lines += [".SH ENVIRONMENT"] + definitions(HelpPage.environment)
    lines += [".SH EXIT STATUS"] + definitions(HelpPage.exitStatuses)
    try Console.output.write(lines: lines)
    return .success
  }

  private static func section(for command: any Command.Type) -> [String] {
    var lines = [".SS " + text(command.synopsis), text(command.summary + ".")]
    lines += command.details.flatMap { [".PP", text($0)] }
    lines += definitions(command.operands.map { ($0.name, $0.summary) })
    lines += definitions(command.options.map { ($0.synopsis, $0.summary) })
    guard !command.examples.isEmpty else { return lines }
    return lines + [".PP", ".EX"] + command.examples.map { text("imgdsl \($0)") } + [".EE"]
  }

  private static func definitions(_ rows: [(term: String, text: String)]) -> [String] {
    rows.flatMap { [".TP", "\\fB\(text($0.term))\\fR", text($0.text + ".")] }
  }

  /// Plain dashes and quotes can be copied into a shell, and a leading dot would start a request.
  private static func text(_ plain: String) -> String {
    (plain.hasPrefix(".") ? "\\&" : "")
      + plain.escaping(["\\": "\\e", "-": "\\-", "'": "\\(aq", "\"": "\\(dq"])
  }
}
