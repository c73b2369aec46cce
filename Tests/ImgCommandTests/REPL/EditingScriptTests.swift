import Foundation
import Testing

/// `:edit`, `:move` and `:swift` with piped input.
@Suite struct EditingScriptTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace.withPicture() }

  private func script(_ lines: String...) throws -> Outcome {
    try workspace.write(lines.joined(separator: "\n"), to: "script")
    return try workspace.shell("imgdsl repl in.png < script")
  }

  private func expectSaved(toMatch recipe: String) throws {
    #expect(try workspace.run("run", "-e", recipe, "in.png", "expected.png").status == 0)
    #expect(try workspace.folder.read("expected.png") == workspace.folder.read("out.png"))
  }

  @Test func editsAndMovesCanBeUndone() throws {
    let outcome = try script(
      "sepia | blur(1)", "invert", ":edit blur | blur(2) | noir", ":move 4 1", ":list", ":save out.png",
      ":undo",
      ":undo", ":list")
    let expected = """
      replaced blur(1) with blur(2) | noir
      moved invert to 1
      1  invert
      2    | sepia
      3    | blur(2)
      4    | noir
      saved out.png, 40 x 30
      undid :move 4 1
      undid :edit blur | blur(2) | noir
      1  sepia
      2    | blur(1)
      3  invert

      """
    #expect(outcome.output == expected && outcome.errors == "")
    try expectSaved(toMatch: "invert | sepia | blur(2) | noir")
  }

  @Test(arguments: [
    (":edit 1 param t = 1", "step 1 stays as it was"), (":edit 2 sepai", "did you mean 'sepia'?"),
    (":edit 2 blur(", "'('"), (":edit 2 1 + s", "a step"), (":edit 2 output a = it", "'a'"),
    (":edit 2 # gone", "with nothing"), (":edit 2", "change this line: :edit 2 sepia(s)"),
    (":edit 9 noir", "no step 9"), (":edit", "needs N [TEXT]"), (":move 1 2", "nothing was moved"),
    (":move 1", "needs N M"), (":move 1 0", "no step 0"), (":move 1 2 3", "needs N M"),
    (":swift x", "no argument"),
  ])
  func aWrongChangeLosesNothing(command: String, report: String) throws {
    let outcome = try script("param s = 1", "sepia(s)", "output a = it", command, ":list", ":undo")
    #expect(outcome.errors.contains(report) && outcome.status != 0)
    #expect(outcome.output == "1  param s = 1\n2  sepia(s)\n3  output a = it\nundid output a = it\n")
  }

  @Test func commentsAndPathsSurviveChanges() throws {
    try workspace.writeNoise(to: "art/logo.png", width: 8, height: 8)
    try workspace.write(
      "# Top\nsepia # warm\n\nblend(load(\"logo.png\"))\n  # off: noir\n  | blur(1)\n", to: "art/a.fx")
    let outcome = try script(
      ":open art/a.fx", ":edit 2 blend(load(\"logo.png\"), at: right)",
      "blend(load(\"in.png\"), opacity: 0.5)",
      ":move 4 3", ":move 1 2", ":write art/b.fx", ":save out.png")
    #expect(outcome.errors == "")
    let written = try workspace.text(of: "art/b.fx")
    for part in ["# Top\n", "# warm\n", "# off: noir\n", "load(\"../in.png\")"] {
      #expect(written.contains(part))
    }
    try expectSaved(
      toMatch:
        #"blend(load("art/logo.png"), at: right) | sepia | blend(load("in.png"), opacity: 0.5) | blur(1)"#)
  }

  @Test func aMovedFilterStaysAFilterBesideAValueOfItsName() throws {
    #expect(
      try script("invert | fade", "let fade = noir", "blur(1)", ":move 2 4", ":save out.png").errors == "")
    try expectSaved(toMatch: "invert | blur(1) | fade")
  }

  @Test func swiftIsPrintedAndOldAbbreviationsStay() throws {
    let outcome = try script("sepia(0.8) | vignette(1.2, r: 3)", ":sw", ":e")
    let code = """
      import ImgDSL

      func applyRecipe(to image: Image) throws -> Image {
        try image.sepia(0.8).vignette(1.2, radius: 3)
      }

      """
    #expect(outcome.output.hasPrefix(code) && outcome.output.contains("Stages:") && outcome.errors == "")
  }
}
