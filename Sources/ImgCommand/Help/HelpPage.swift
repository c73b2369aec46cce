import ImgSystem
import ImgTerminal

/// The text of `--help`.
enum HelpPage {
  static let environment: [(term: String, text: String)] = [
    ("IMGDSL_SIMD", "baseline, avx2 or avx512: the widest instruction set to use"),
    ("NO_COLOR", "If set, messages have no colour"),
    ("TMPDIR", "Where pictures that exceed --memory are spilled"),
  ]

  static var exitStatuses: [(term: String, text: String)] {
    ExitCode.allCases.map { ("\($0.rawValue)", $0.summary) }
  }

  /// What bare `imgdsl` prints on a terminal.
  static var welcome: String {
    let starts = [
      ("imgdsl repl photo.jpg", "Try filters and see the picture"),
      ("imgdsl run look.fx in.jpg out.jpg", "Apply a recipe"),
      ("imgdsl run -e noir in.jpg out.jpg", "Apply one filter"),
      ("imgdsl filters", "List the filters"),
      ("imgdsl --help", "List the commands"),
    ]
    return Page.text([[Program.summary + "."], starts.map { "  \($0.padded(to: 36))\($1)" }])
  }

  static var overview: String {
    Page.text([
      [Program.summary + "."],
      Page.section(
        "Usage", ["  imgdsl COMMAND [ARGUMENTS]", "  imgdsl COMMAND --help", "  imgdsl --version"]),
      Page.section("Commands", twoColumns(Program.commands.map { ($0.name, $0.summary) })),
      Page.section("Environment", twoColumns(environment)),
      Page.section("Exit status", twoColumns(exitStatuses)),
    ])
  }

  static func text(for command: any Command.Type) -> String {
    var blocks = [
      (command.summary + ".").wrapped(to: Page.width), Page.section("Usage", ["  " + command.synopsis]),
    ]
    blocks += command.details.map { $0.wrapped(to: Page.width) }
    blocks.append(Page.section("Arguments", twoColumns(command.operands.map { ($0.name, $0.summary) })))
    for group in command.optionGroups {
      blocks.append(Page.section(group.title, twoColumns(group.options.map { ($0.synopsis, $0.summary) })))
    }
    blocks.append(Page.section("Examples", command.examples.map { "  imgdsl \($0)" }))
    return Page.text(blocks)
  }
}
