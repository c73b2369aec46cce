import ImgSystem

/// How pictures are drawn on the terminal.
package enum PreviewStyle: String, CaseIterable, Sendable {
  case auto, kitty, iterm, sixel, blocks, blocks256, none

  var usesGraphics: Bool { self == .kitty || self == .iterm || self == .sixel }

  /// The style that the environment settles. Nil if the terminal has to be asked.
  static func fromEnvironment(_ variable: (String) -> String? = environmentVariable) -> PreviewStyle? {
    let (terminal, program) = (variable("TERM") ?? "", variable("TERM_PROGRAM") ?? "")
    // A multiplexer inherits the variables of a terminal whose graphics it does not pass on.
    if variable("TMUX") != nil || terminal.hasPrefix("tmux") { return .blocks }
    if terminal.hasPrefix("screen") || program == "Apple_Terminal" { return .blocks256 }
    if ["xterm-kitty", "xterm-ghostty"].contains(terminal) || program == "ghostty" { return .kitty }
    if ["iTerm.app", "WezTerm", "mintty"].contains(program) || variable("LC_TERMINAL") == "iTerm2" {
      return .iterm
    }
    return nil
  }
}
