import ImgFilters
import ImgLanguage
import ImgSyntax
import Testing

@Suite struct SessionTests {
  private func session(after lines: String...) throws -> RecipeSession {
    var session = RecipeSession(input: picture)
    for line in lines { try session.run(SourceFile(name: "<line>", text: line)) }
    return session
  }

  @Test func runsLineByLine() throws {
    let session = try session(
      after: "import css", "let r = 2", "def f = blur(r)", "1 + 1", "f", "| css.sepia")
    #expect(try session.image.fingerprint == evaluate("import css; blur(2) | css.sepia").image.fingerprint)
  }

  @Test func forgetsALineThatFails() throws {
    var session = try session(after: "let r = 2")
    #expect(throws: RecipeError.self) {
      try session.run(SourceFile(name: "", text: "let r = 5; sepia | blur(-1)"))
    }
    #expect(try session.run(SourceFile(name: "", text: "r")).shownValues.map(\.literal) == ["2"])
    #expect(session.image.fingerprint == picture.fingerprint)
  }

  @Test(arguments: [
    ("sepia | unsha", ["unsharp"]), ("my", ["my_glow"]), ("cs", ["css."]), ("css.hu", ["hue_rotate"]),
    ("vignette(", ["intensity:", "radius:"]), ("vignette(1, ", ["radius:"]),
    ("vignette(r: min(1, 2), ", ["intensity:"]), ("my_glow(am", ["amount:"]), ("css.sepia(a", ["amount:"]),
    ("resize(9, fit: co", ["contain", "cover"]), ("blend(it, at: top_", ["top_left", "top_right"]),
    ("blur(streng", ["strength"]), ("solid(toma", ["tomato"]), ("map(it.l", ["light", "lightness", "luma"]),
    ("import l", ["looks"]), ("for w in [1] wh", ["where"]), ("for w in [1] { unsha", ["unsharp"]),
    ("for ", []),
    ("let all = [fo", ["for"]), (#"text("a \(streng"#, ["strength"]), (#"text("a \(input.na"#, ["name"]),
    ("output a = it wi", ["with"]), ("output a = it with d", ["depth =", "dither ="]),
    ("output a = it with depth = 8, d", ["dither ="]),
    ("output a = it with format = [png, j", ["jpeg", "jxl"]),
    ("exif(Le", ["LensModel"]), ("exposure(blurh", ["blurhash"]), ("sample(it, [1, 1], edges: m", ["mirror"]),
    ("sepia # vig", []), ("blur(1", []), ("let vig", []), ("sepia | Unsha", []),
  ])
  func completes(text: String, expected: [String]) throws {
    let session = try session(after: "import css", "let strength = 1", "def my_glow(amount) = it")
    #expect(session.completions(after: text).candidates.map(\.text) == expected)
  }

  @Test func leavesPathsToTheCaller() throws {
    let completions = try session().completions(after: "load(\"pics/a")
    #expect(completions.isInText && completions.prefix == "pics/a")
  }
}
