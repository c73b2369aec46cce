import ImgFilters
import ImgLanguage
import Testing

@Suite struct ParameterTests {
  @Test(arguments: [
    ("1 in 0..2", "2", "2"), ("1", "-1e-2", "-0.01"), ("1", " 1/4 ", "0.25"), ("2% in 0..10%", "5%", "5%"),
    ("2% in 0..10%", "0", "0"), ("2%", "12", "12"), ("false", "true", "true"), ("red", "#f80", "#ff8800"),
    ("red", "navy", "#000080"), ("red", "[0, 1, 0]", "#00ff00"), ("[1, 2]", "[3, 50%]", "[3, 50%]"),
    ("cover", "fill", "fill"), ("\"a\"", #"1 "b" \n"#, #""1 \"b\" \\n""#), ("\"a\"", "", "\"\""),
  ])
  func readsTextByTheDefaultsType(standard: String, text: String, expected: String) throws {
    #expect(
      try evaluate("param p = \(standard)", set: ["p": text]).parameters.map(\.value.literal) == [expected])
  }

  @Test(arguments: [
    ("1 in 0..2", "3", "'p' must be from 0 to 2, not 3"),
    ("2% in 0..10%", "5", "'p' must be from 0% to 10%, not 5"),
    ("1", "abc", "'p' takes a number, not 'abc'"), ("1", "0,5", "'p' takes a number, not '0,5'"),
    ("1", "", "'p' takes a number, not ''"), ("1", "1; sepia", "'p' takes a number, not '1; sepia'"),
    ("1", "width", "'p' takes a number, not 'width'"), ("1", "0/0", "'p' must be a finite number, not nan"),
    ("true", "1", "'p' takes a boolean, not '1'"),
    ("red", "[255, 0, 0]", "'p' takes a colour, not a list of 3"),
    ("input", "no.png", "no.png: there is no such file"),
  ])
  func refusesWrongText(standard: String, text: String, expected: String) {
    #expect(
      errors("param p = \(standard)", set: ["p": text]).map { $0.replacing("-nan", with: "nan") } == [
        expected
      ])
  }

  @Test func refusesAnUnknownName() {
    let error = #expect(throws: RecipeError.self) {
      try evaluate("param strength = 1", set: ["strenght": "1"])
    }
    #expect(
      error?.description
        == "error: the recipe has no param named 'strenght'\n  hint: did you mean 'strength'?\n")
  }

  @Test func loadsAnOverriddenImageFromTheWorkingFolder() throws {
    let recipe = try compile("param mark = load(\"missing.png\")\nmark", name: "looks/a.fx")
    let result = try recipe.evaluate(
      input: picture, overrides: ["mark": .text("logo.png")], host: MemoryFiles())
    #expect(result.files == ["logo.png"])
    #expect(result.image.extent.width == 40)
  }

  @Test func givesTestsAsData() throws {
    let text = """
      let two = 2
      param r = 1; param mark = input
      test "in.png" gives "out/a.png" with r = two * 2, mark = load("logo.png")
      test "in.png" gives "b.png" with mark = "logo.png"
      mark | blur(r)
      """
    let recipe = try compile(text, name: "looks/a.fx")
    #expect(
      recipe.tests.map { [$0.input, $0.expectedPath] } == [
        ["looks/in.png", "looks/out/a.png"], ["looks/in.png", "looks/b.png"],
      ])
    for (test, radius) in zip(recipe.tests, [4, 1]) {
      let result = try recipe.evaluate(input: picture, overrides: test.overrides, host: MemoryFiles())
      #expect(result.files == ["looks/logo.png"])
      #expect(
        try result.image.fingerprint == evaluate("load(\"logo.png\") | blur(\(radius))").image.fingerprint)
    }
  }
}
