import Foundation
import Testing

/// The REPL with piped input.
@Suite struct ScriptTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace.withPicture() }

  private func script(_ lines: String..., on arguments: String = "in.png") throws -> Outcome {
    try workspace.write(lines.joined(separator: "\n"), to: "script")
    return try workspace.shell("imgdsl repl \(arguments) < script")
  }

  private func expectReplay(of recipe: String, gives saved: String) throws {
    #expect(try workspace.run("run", recipe, "in.png", "replayed.png").status == 0)
    #expect(try workspace.folder.read("replayed.png") == workspace.folder.read(saved))
  }

  @Test func savesWhatRunWrites() throws {
    let outcome = try script("sepia(0.8)", "blur(", "  2)", "| vignette", ":save out.png")
    #expect(outcome.output == "saved out.png, 40 x 30\n" && outcome.errors == "" && outcome.status == 0)
    try workspace.write("sepia(0.8) | blur(2) | vignette", to: "same.fx")
    try expectReplay(of: "same.fx", gives: "out.png")
  }

  @Test func goesOnAfterErrors() throws {
    let outcome = try script(
      "sepia", "invert | vignete", "blur(1", "invert", "blur(", ":lst", "save x.png", ":list")
    #expect(outcome.status == 2 && outcome.output == "1  sepia\n2  invert\n")
    for text in [
      "<stdin>:2:10: error: no filter is named 'vignete'", "<stdin>:3:", "':list'?", "':save x.png'",
    ] {
      #expect(outcome.errors.contains(text))
    }
  }

  @Test func writesARecipeThatAFileAllows() throws {
    let outcome = try script(
      "# Warm", "param fade = 2", "1 + fade; sepia(  0.5 ) # half", "imgdsl 1", "| fade",
      "let soft = blur(1)",
      "  | invert", "output small = flip(vertical)", "output small = soft", ":write look.fx", ":save out.png")
    let note = "imgdsl: note: ':save' leaves out 'small'; 'run --output' writes a recipe's named outputs\n"
    #expect(outcome.output.hasPrefix("3\n") && outcome.errors == note)
    let lines = [
      "# Warm", "param fade = 2", "sepia(0.5) # half", "fade()", "let soft = blur(1)", "  | invert",
      "output small = soft", "",
    ]
    #expect(try workspace.text(of: "look.fx").replacing("  #", with: " #") == lines.joined(separator: "\n"))
    try expectReplay(of: "look.fx", gives: "out.png")
  }

  @Test func pathsMoveWithTheRecipe() throws {
    try workspace.writeNoise(to: "art/logo.png", width: 8, height: 8)
    try workspace.write("def soft = blur(1)", to: "old/common.fx")
    try workspace.write(
      "import \"common.fx\"\nlet folder = \"../art\"\nsoft | blend(load(folder + \"/logo.png\"))",
      to: "old/a.fx")
    try workspace.write("", to: "new/deep/b.fx")
    let outcome = try script(
      ":open old/a.fx", "blend(load(\"art/logo.png\"), at: right)", ":write new/deep/b.fx", ":write art/c.fx",
      ":save out.png")
    #expect(outcome.errors == "")
    #expect(try workspace.text(of: "art/c.fx").contains("load(\"logo.png\")"))
    for recipe in ["new/deep/b.fx", "art/c.fx"] { try expectReplay(of: recipe, gives: "out.png") }
  }

  @Test func theStartOfAPathMovesWithTheRecipe() throws {
    try workspace.write("old", to: "sub/a.fx")
    _ = try script("let stem = \"in\"", "blend(load(stem + \".png\"))", ":write sub/a.fx")
    #expect(try workspace.text(of: "sub/a.fx").hasPrefix("let stem = \"../in\"\n"))
  }

  @Test func aRecipeThatCannotMoveIsNotWritten() throws {
    try workspace.write("old", to: "sub/a.fx")
    let outcome = try script("let folder = \"\"", "blend(load(folder + \"in.png\"))", ":write sub/a.fx")
    #expect(outcome.errors.contains("would not find the files"))
    #expect(try workspace.text(of: "sub/a.fx") == "old")
  }

  @Test func undoesEveryKindOfChange() throws {
    let outcome = try script(
      "param s = 0.5 in 0..1", "invert | sepia(s) | blur(1)", ":drop 2", ":set s 0.25", ":list", ":reset",
      ":list",
      ":undo", ":undo", ":undo", ":redo", ":drop blur", ":redo", ":list")
    let expected = """
      dropped invert
      1  param s = 0.25 in 0..1
      2  sepia(s)
      3    | blur(1)
      no steps yet
      undid :reset
      undid :set s 0.25
      undid :drop 2
      redid :drop 2
      dropped blur(1)
      1  param s = 0.5 in 0..1
      2  sepia(s)

      """
    #expect(outcome.output == expected)
    #expect(outcome.errors == "imgdsl: error: there is nothing to redo\n")
  }

  @Test(arguments: [
    (":drop 1", "the step stays"), (":drop 0", "no step 0"), (":set s 7", "must be from 0 to 1"),
    (":set t 1", "no param named 't'"), (":load gone.png", "gone.png"), (":open in.png", "':load in.png'"),
    (":write in.png", "':save in.png'"), (":save a.fx", "':write a.fx'"),
    (":zoom 99 99", "outside the picture"),
    (":zoom nan 1", "takes a point"), (":tune", "needs a terminal"), (":looks blurr", "did you mean 'blur'?"),
    (":l", "could be :load"), (":undo 2", "takes no argument"), (":save", "needs PATH"),
  ])
  func aWrongCommandLosesNothing(command: String, report: String) throws {
    let outcome = try script("param s = 1 in 0..1", "sepia(s)", command, ":list")
    #expect(outcome.errors.contains(report) && outcome.status != 0)
    #expect(outcome.output == "1  param s = 1 in 0..1\n2  sepia(s)\n")
  }

  @Test func stepsWaitForAPicture() throws {
    let outcome = try script(
      "invert", ":save out.png", ":load in.png", ":save out.png", ":write a.fx", on: "")
    #expect(
      outcome.errors
        == Outcome.error(2, "there is no picture yet", hint: "use ':load PATH' to load one").errors)
    #expect(try workspace.text(of: "a.fx") == "invert\n")
    try expectReplay(of: "a.fx", gives: "out.png")
    #expect(try script("load(\"in.png\") | invert", ":save own.png", on: "").status == 0)
    #expect(try script("solid(red)", ":save own.png", on: "").status == 2)
  }

  @Test func describesWithoutEscapeCodes() throws {
    let outcome = try script(
      "solid(rgb(255, 0, 100))", ":histogram", ":explain", ":filters vign", ":help sepia", ":help", ":looks",
      ":compare", ":zoom 30 20 50 50", ":quit", ":list")
    for text in [
      "red: mean 255.0, 0.0% at 0, 100.0% at 255", "blue: mean 100.0", "Stages:", "Darkens",
      "sepia(intensity = 1)",
      ":tune [STEP]", "noir\n", "before, 40 x 30", "10 x 10 at (30, 20)",
    ] {
      #expect(outcome.output.contains(text))
    }
    #expect(
      outcome.errors == "" && !outcome.output.contains("\u{1B}") && !outcome.output.contains("1  solid"))
  }

  @Test func aBlockIsListedOnOneLineThatStillParses() throws {
    let outcome = try script(
      "def f(a = 1) = {", "let c = a", "- 1", "let b = blur(c +", "1)", "b", "| noir", "}", ":list")
    #expect(
      outcome
        == Outcome(bytes: Array("1  def f(a = 1) = { let c = a - 1; let b = blur(c + 1); b | noir }\n".utf8)))
  }

  @Test func looksAreOfferedInAFormThatDoesSomething() throws {
    let calls = try script(":looks geometry", ":looks color_adjustment").output.split(separator: "\n")
    #expect(calls.contains("trim") && calls.contains("exposure"))
    for name in ["crop", "levels", "curves", "white_balance", "color_matrix", "color_clamp"] {
      #expect(calls.contains { $0.hasPrefix(name + "(") }, "\(name)")
    }
  }
}
