import ImgDSL
import ImgSystem
import ImgTerminal

/// `imgdsl fmt`.
enum FormatCommand: Command {
  static let name: String = "fmt"
  static let summary: String = "Give recipes the one standard layout"
  static let details: [String] = [
    "Files are rewritten in place, as UTF-8. Comments stay, and a file with a syntax error is left alone."
  ]
  static let examples: [String] = ["fmt looks/*.fx", "fmt --check looks/*.fx"]
  static var operands: [OperandDescription] { [paths.description] }
  static var optionGroups: [OptionGroup] { [OptionGroup([check.description])] }

  private static let paths = Operand(list: "RECIPE", .file, "Recipe files, or - to filter standard input")
  private static let check = Option(
    flag: "check", "Change nothing: name the files that would change, and exit with 1")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    try InputArguments.checkStandardInput(among: arguments[paths])
    let statuses = arguments[paths].map { path in
      Console.reportingErrors { try format(path, onlyChecks: arguments[check]) }
    }
    return statuses.max() ?? .success
  }

  private static func format(_ path: String, onlyChecks: Bool) throws -> ExitCode {
    let source = try RecipeArguments.text(at: path)
    let text = try source.formatted()
    let isFormatted = source.storedBytes.elementsEqual(text.utf8)
    if onlyChecks {
      if !isFormatted { try Console.output.write("\(source.name.printable): not formatted\n") }
      return isFormatted ? .success : .failure
    }
    if path == "-" {
      try Console.output.write(text)
    } else if !isFormatted {
      try withExtendedLifetime(OriginalFile(path: path)) {
        try ReplacementFile.write(Array(text.utf8), to: path)
      }
    }
    return .success
  }
}
