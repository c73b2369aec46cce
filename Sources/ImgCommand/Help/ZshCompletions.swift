import ImgDSL

/// The completion script for zsh. It works both from `fpath` and when sourced.
enum ZshCompletions {
  static var script: String {
    """
    #compdef imgdsl

    _imgdsl() {
      if ((CURRENT == 2)); then
        local -a subcommands=(
    \(Program.commands.map { "      " + quoted("\($0.name):\($0.summary)") }.joined(separator: "\n"))
        )
        _describe command subcommands
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
    \(Program.commands.map(branch).joined(separator: "\n"))
      esac
    }

    if [[ $funcstack[1] == _imgdsl ]]; then _imgdsl "$@"; else compdef _imgdsl imgdsl; fi

    """
  }

  private static func branch(for command: any Command.Type) -> String {
    let operands = "*:argument:" + action(command.operandCompletion)
    let all = command.options.flatMap(specifications) + ["--help[Describe this command]", operands]
    return "    \(command.name)) _arguments -S" + all.map { " \\\n      " + quoted($0) }.joined() + " ;;"
  }

  private static func specifications(for option: OptionDescription) -> [String] {
    let escapes: [Unicode.Scalar: String] = ["[": "\\[", "]": "\\]", ":": "\\:", "\\": "\\\\"]
    let value = option.argument.map { ":\($0.placeholder.escaping(escapes)):\(action($0.completion))" }
    return option.spellings.map { spelling in
      let name = (option.isRepeatable ? "*" : "") + spelling
      let takesEquals = value != nil && spelling.hasPrefix("--")
      return "\(name)\(takesEquals ? "=" : "")[\(option.summary.escaping(escapes))]\(value ?? "")"
    }
  }

  private static func action(_ completion: Completion) -> String {
    switch completion {
    case .nothing: " "
    case .file: "_files"
    case .folder: "_files -/"
    case .words(let words): "(\(words().joined(separator: " ")))"
    }
  }

  private static func quoted(_ text: String) -> String {
    "'\(text.escaping(["'": "'\\''"]))'"
  }
}
