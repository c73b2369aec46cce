import ImgWorkbench

extension REPL {
  func looks(_ family: String) throws {
    let offered = try family.isEmpty ? Look.standard : Look.family(named: family)
    try requirePicture()
    let looks = offered.compactMap { look in
      (try? bench.subject(of: look.applied(to: draft))).map { (look: look, subject: $0) }
    }
    guard !looks.isEmpty else {
      throw Failure.usage("no filter of '\(family)' applies to this picture by itself")
    }
    guard hasScreen, display.style != .none else {
      return try Console.output.write(lines: looks.map(\.look.call))
    }
    let picker = LookPicker(
      choices: [("original", bench.subject)] + looks.map { ($0.look.name, $0.subject) },
      previewer: bench.previewer,
      display: display, keyboard: keyboard)
    guard let index = try picker.pick(), index > 0 else { return try remark("Nothing was picked.") }
    let text = looks[index - 1].look.statements(after: draft)
    try say(text)
    try run(TypedText(text, name: "<repl>"))
  }
}
