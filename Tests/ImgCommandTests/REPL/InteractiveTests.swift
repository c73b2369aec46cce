import Foundation
import Testing

@Suite struct InteractiveTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace.withPicture() }

  @Test(arguments: ["tmux-256color", "dumb"])
  func aSessionEndsWithItsRecipe(terminalName: String) throws {
    let terminal = try PseudoTerminal.repl(in: workspace, environment: ["TERM": terminalName])
    let drawn = try terminal.enter("solid(#102030)")
    #expect(drawn.contains("38;2;16;32;48;48;2;16;32;48m▀") == (terminalName != "dumb"))
    #expect(try terminal.enter("sepai").contains("did you mean 'sepia'?"))
    terminal.type("blur(\r")
    try terminal.read(through: "... ")
    terminal.type("\u{03}")
    try terminal.read(through: PseudoTerminal.prompt)
    #expect(try terminal.enter("invert").contains("40 x 30, 2 steps"))
    terminal.type("\u{04}")
    try terminal.read(through: "solid(#102030)\ninvert\n")
    #expect(try terminal.finish() == 0 && terminal.isRestored)
  }

  @Test func slidersWriteTheirValuesOrDropThem() throws {
    let terminal = try PseudoTerminal.repl(in: workspace)
    try terminal.enter("param s = 0.5 in 0..1; sepia(s) | vignette(1.2)")
    terminal.type(":tune\r")
    try terminal.read(through: "Intensity")
    let first = try terminal.read(through: "preview in")
    terminal.type("\u{1B}[C")
    try terminal.read(through: "vignette(1.25)")
    let second = try terminal.read(through: "▀") + terminal.read(through: "preview in")
    let pictures = [first, second].map { $0.matches(of: /38;2;[\d;]+m/).map(\.output) }
    #expect(!pictures[1].isEmpty && pictures[0] != pictures[1])
    terminal.type("\u{1B}[B\u{1B}[1;2C\u{1B}[B\u{1B}[H\r")
    try terminal.read(through: PseudoTerminal.prompt)
    let list = "1  param s = 0 in 0..1\n2  sepia(s)\n3    | vignette(1.25, radius: 1.25)\n"
    #expect(try terminal.enter(":list").hasPrefix(list))
    terminal.type(":tune 3\r\u{1B}[F")
    try terminal.read(through: "vignette(3, radius")
    terminal.type("\u{1B}")
    try terminal.read(through: PseudoTerminal.prompt)
    #expect(try terminal.enter(":list").hasPrefix(list))
  }

  @Test(arguments: [
    ("sepia", "\u{1B}[D", "sepia(intensity: 0.98)"), ("blur(r: 10%)", "\u{1B}[H", "blur(r: 0%)"),
    ("def soft(radius = 4) = blur(radius); soft()", "\u{1B}[F", "soft(radius: 8)"),
    ("import looks; looks.vivid(0.5)", "\u{1B}[C", "looks.vivid(0.52)"),
    ("repeat(2, blur(2))", "\u{1B}[C\u{1B}[B\u{1B}[H", "repeat(3, blur(0))"),
    ("resize(width: 80)", "\u{1B}[B\u{1B}[D", "resize(width: 80, height: 59)"),
    ("crop", "\u{1B}[C\u{1B}[A\u{1B}[D", "crop(x: 1%, height: 29.5)"),
    ("twirl", "\u{1B}[A\u{1B}[C", "twirl(center: [50%, 52%])"),
    ("solid(red)", "\u{1B}[B\u{1B}[B\u{1B}[F", "solid(#ffffff)"),
    ("flip(horizontal)", "\u{1B}[C", "flip(vertical)"),
  ])
  func slidersFitTheCall(step: String, keys: String, tuned: String) throws {
    let terminal = try PseudoTerminal.repl(in: workspace)
    try terminal.enter(step)
    terminal.type(":tune\r")
    try terminal.read(through: "preview in")
    terminal.type(keys + "\r")
    try terminal.read(through: PseudoTerminal.prompt)
    #expect(try terminal.enter(":list").hasSuffix("  \(tuned)\nfx> "))
  }

  @Test func aLookIsPickedFromThumbnails() throws {
    let terminal = try PseudoTerminal.repl(in: workspace)
    terminal.type(":looks\r")
    #expect(try terminal.read(through: "▀").contains("noir"))
    terminal.type("\u{1B}[C\r")
    try terminal.read(through: PseudoTerminal.prompt)
    #expect(try terminal.enter(":list") == "1  sepia\nfx> ")
  }

  @Test func aLookReplacesTheLastOne() throws {
    let terminal = try PseudoTerminal.repl(in: workspace)
    func pick(_ keys: String) throws -> String {
      terminal.type(":looks\r")
      try terminal.read(through: "▀")
      terminal.type(keys + "\r")
      try terminal.read(through: PseudoTerminal.prompt)
      return try terminal.enter(":list")
    }
    try terminal.enter("solid(#c03010) | noir")
    terminal.type(":looks\r")
    // The first thumbnail has the colour that noir took away.
    #expect(try terminal.read(through: "38;2;192;48;16").contains("without noir"))
    terminal.type("\u{1B}[C\r")
    #expect(try terminal.read(through: PseudoTerminal.prompt).contains("replaced noir with fade"))
    #expect(try pick("") == "1  solid(#c03010)\n2    | fade\nfx> ")
    #expect(try pick("\u{1B}[H") == "1  solid(#c03010)\nfx> ")
    try terminal.enter(":undo")
    try terminal.enter(":undo")
    #expect(try terminal.enter(":list") == "1  solid(#c03010)\n2    | noir\nfx> ")
  }

  @Test func controlCStopsASaveAndLeavesNoFile() throws {
    let terminal = try PseudoTerminal(["repl", "--size", "30000x30000", "--preview", "none"], in: workspace)
    try terminal.read(through: PseudoTerminal.prompt)
    try terminal.enter("solid(gray) | grain | blur(3)")
    terminal.type(":save big.png\r")
    try terminal.read(through: "░")
    terminal.type("\u{03}")
    #expect(try terminal.read(through: PseudoTerminal.prompt).contains("cancelled"))
    #expect(try terminal.enter(":list").contains("blur(3)"))
    #expect(try workspace.folder.names().filter { $0 != ".local" } == ["in.png"])
  }

  @Test func aSignalAmongSlidersRestoresTheTerminal() throws {
    let terminal = try PseudoTerminal.repl(in: workspace)
    terminal.type("sepia\r:tune\r")
    try terminal.read(through: "preview in")
    #expect(!terminal.isRestored)
    terminal.send(signal: SIGTERM)
    try terminal.read(through: "\u{1B}[?25h\u{1B}[?1049l")
    #expect(try terminal.finish() == -SIGTERM && terminal.isRestored)
  }

  @Test func theTerminalIsAskedAboutSixel() throws {
    let terminal = try PseudoTerminal(["repl", "in.png"], in: workspace, environment: ["TERM": "xterm"])
    try terminal.read(through: "\u{1B}[c")
    terminal.type("invert\r\u{1B}[6;20;10t\u{1B}[?62;4;22c")
    try terminal.read(through: "q\"1;1;40;30#0;2;")
    try terminal.read(through: "40 x 30, 1 step")
  }

  @Test(arguments: [("0;16", 16), ("0;1024", 256), ("3;0", 256)])
  func sixelUsesNoMoreColorsThanTheTerminalHas(reply: String, count: Int) throws {
    let terminal = try PseudoTerminal(["repl", "in.png", "--preview", "sixel"], in: workspace)
    try terminal.read(through: "\u{1B}[?1;1;0S\u{1B}[c")
    terminal.type("\u{1B}[?1;\(reply)S\u{1B}[?62;4c")
    let registers = try terminal.read(through: "40 x 30").matches(of: /#(\d+);2;/).map { Int($0.1) }
    #expect(registers == Array(0..<count))
  }

  #if canImport(CEditLine)
    @Test func upRecallsAllOfAStatementOfSeveralLines() throws {
      let terminal = try PseudoTerminal.repl(in: workspace)
      terminal.type("blur(\r")
      try terminal.read(through: "... ")
      try terminal.enter("2)")
      try terminal.enter("\u{1B}[A")
      #expect(try terminal.enter(":list").hasPrefix("1  blur( 2)\n2  blur( 2)\n"))
    }

    @Test(arguments: [
      ("vigne\t(ra\t2)", "vignette(radius: 2)"), ("flip(hor\t)", "flip(horizontal)"),
      ("blur(ét\t)", "blur(été)"), ("load(\"in\t)", "load(\"in.png\")"),
    ])
    func tabCompletes(typed: String, step: String) throws {
      let terminal = try PseudoTerminal.repl(in: workspace)
      try terminal.enter("let été = 2")
      try terminal.enter(typed)
      #expect(try terminal.enter(":lis\t").hasSuffix("  \(step)\nfx> "))
    }

    @Test func editPutsAStepOnTheLine() throws {
      let terminal = try PseudoTerminal.repl(in: workspace)
      try terminal.enter("let été = 2; sepia | blur(été + 4)")
      try terminal.enter(":edit blu\t")
      try terminal.read(through: ":edit 3 blur(été + 4)")
      try terminal.enter("\u{7F}\u{7F}1) | vigne\t")
      try terminal.enter(":edit 2")
      try terminal.read(through: ":edit 2 sepia")
      terminal.type("\u{03}")
      try terminal.read(through: PseudoTerminal.prompt)
      try terminal.enter(":move 4 sep\t")
      let list = "1  let été = 2\n2  vignette\n3    | sepia\n4    | blur(été + 1)\nfx> "
      #expect(try terminal.enter(":list") == list)
    }

    @Test func historyLastsBetweenRuns() throws {
      let first = try PseudoTerminal.repl(in: workspace)
      try first.enter("sepia(0.3)")
      let second = try PseudoTerminal.repl(in: workspace)
      try second.enter("\u{10}")
      #expect(try second.enter(":list") == "1  sepia(0.3)\nfx> ")
    }
  #endif
}
