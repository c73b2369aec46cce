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
    let replaced = draft.step(replacedBy: looks[0].look)
    let plain = try replaced.map { ("without \($0.name)", try bench.subject(of: draft.dropping($0))) }
    let current = looks.firstIndex { $0.look.call.prefix { $0 != "(" } == replaced?.name ?? "" }
    let picker = LookPicker(
      choices: [plain ?? ("original", bench.subject)] + looks.map { ($0.look.name, $0.subject) },
      selection: current.map { $0 + 1 } ?? 0, previewer: bench.previewer, display: display, keyboard: keyboard
    )
    guard let index = try picker.pick(), index > 0 || replaced != nil else {
      return try remark("Nothing was picked.")
    }
    guard index == 0 || looks[index - 1].look.call != replaced?.text else {
      return try remark("Nothing was changed.")
    }
    try pick(index > 0 ? looks[index - 1].look : nil, replacing: replaced)
  }

  private func pick(_ look: Look?, replacing step: Draft.Step?) throws {
    if let look, let step {
      try bench.commit(look.applied(to: draft), cause: look.call)
      try say("replaced \(step.text) with \(look.call)")
      try showPicture()
    } else if let text = look?.statements(after: draft) {
      try say(text)
      try run(TypedText(text, name: "<repl>"))
    } else if let step {
      try drop(step, cause: ":looks")
    }
  }
}
