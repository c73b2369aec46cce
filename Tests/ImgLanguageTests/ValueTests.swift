import ImgFilters
import ImgLanguage
import ImgSyntax
import Testing

@Suite struct ValueTests {
  @Test(arguments: [
    ("1 + 2 * 3 - 8 / 4 - 1", "4"), ("-(1 + 2)", "-3"), ("width / height", "2"), ("input.height", "100"),
    ("2% * 3", "6%"), ("10% / 4", "2.5%"), ("10% / 5%", "2"), ("1% + 2%", "3%"), ("100px * 50%", "50px"),
    ("2px + 3", "5px"), ("90deg + 10", "100deg"), ("90deg + pi * 1rad", "270deg"),
    ("180deg == pi * 1rad", "true"),
    ("sin(90deg)", "1"), ("cos(pi)", "-1"), ("atan2(1, 0) / pi", "0.5rad"), ("round(tan(45deg))", "1"),
    ("[1, 2] + [10, 20] * 2", "[21, 42]"), ("1 - [[1, 2], [3, 4]]", "[[0, -1], [-2, -3]]"),
    ("[[1, 2], [3, 4]][1][0]", "3"), ("[50%, 8] / 2", "[25%, 4]"), ("[1, 2] == [1, 2]", "true"),
    ("min(3, 1, 2)", "1"), ("max([3, 9, 2])", "9"), ("max([1, 5], 2)", "[2, 5]"), ("clamp(7)", "1"),
    ("clamp(7, high: 5)", "5"), ("mix(10, 20, 25%)", "12.5"), ("smoothstep(0, 2, 1)", "0.5"),
    ("[round(2.5), round(-2.5), floor(-0.5), ceil(0.2), abs(-3px)]", "[3, -3, -1, 1, 3px]"),
    ("[mod(7, 3), mod(-1, 3)]", "[1, 2]"), ("[pow(2, 10), sqrt(9), exp(0), log(1)]", "[1024, 3, 1, 0]"),
    ("length([3px, 4px])", "5px"), ("dot([1, 2], [3, 4])", "11"),
    ("(#f80)", "#ff8800"), ("rgb(255, 136, 0, 0.8)", "#ff8800cc"), ("rgb(100%, 0%, 0%) == red", "true"),
    ("rebeccapurple", "#663399"), ("transparent", "#00000000"), ("red.rgb", "[1, 0, 0]"),
    ("lime.luma", "0.7152"),
    ("white - red", "#00ffff"), ("mix(transparent, white, 0.2)", "#33333333"),
    ("red * [2, 2, 2]", "[2, 0, 0]"),
    (#""a" + "b" + string(1.5)"#, #""ab1.5""#), (#"cover == "cover""#, "true"), ("cover != contain", "true"),
    ("not 1 > 2 and 2 >= 2 or false", "true"), ("false and [][0]", "false"), ("true or [][0]", "true"),
    ("if 1 > 2 then 1 else if 2 > 1 then 2 else [][0]", "2"), ("{ let a = 2; let a = a * a; a + 1 }", "5"),
    ("{ let a = 1; def f(b = a + 1) = a + b; let a = 10; f() + a }", "13"),
    ("{ def f(a, b = a * 2) = [a, b]; f(b: 1, a: 2) + f(3) }", "[5, 7]"),
    ("{ let pi = 3; let red = 1; def min(a) = a; min(pi + red) }", "4"),
    ("{ def aspect = width / height; rotate(90) | aspect }", "0.5"),
    ("{ resize(width: 50); width } + width", "250"),
  ])
  func evaluates(expression: String, expected: String) throws {
    var session = RecipeSession(input: picture)
    #expect(try session.run(SourceFile(name: "", text: expression)).shownValues.map(\.literal) == [expected])
  }

  @Test(arguments: [
    ("range(3)", "[0, 1, 2]"), ("range(-2, 1)", "[-2, -1, 0]"), ("range(5, 0, -2)", "[5, 3, 1]"),
    ("range(3, 1)", "[]"),
    ("range(5, step: 2)", "[0, 2, 4]"), ("count(range(0, 0.3, 0.1))", "3"),
    ("count(range(0, 2.1, 0.3))", "7"),
    ("range(0, 100%, 40%)", "[0%, 40%, 80%]"), ("sum(range(101))", "5050"), ("sum([])", "0"),
    ("sum([[1, 2], [10, 20], 100])", "[111, 122]"), ("sum([#100, #020])", "#112200"),
    ("count([1, [2, 3]])", "2"),
    ("slice([1, 2, 3, 4], 1, 3)", "[2, 3]"), ("slice([1, 2, 3], -2)", "[2, 3]"),
    ("slice([1, 2], 5, 1e30)", "[]"),
    ("[for i in range(5) where i != 2 { let j = i * i; j + 1 }]", "[1, 2, 10, 17]"),
    ("[for a in [1, 2] { [for b in [10, 20] { a + b }] }]", "[[11, 21], [12, 22]]"),
    ("[for picture in [it, resize(50%)] { picture.width }]", "[200, 100]"),
    ("[for side in [50, 20] { resize(width: side); height }]", "[25, 10]"),
    ("{ let i = 7; for i in [1] { let j = i }; i }", "7"),
    ("{ for i in range(2) { resize(50%) }; width }", "50"),
  ])
  func worksOnLists(expression: String, expected: String) throws {
    try evaluates(expression: expression, expected: expected)
  }

  @Test(arguments: [
    (#""\(1 + 1) \(50%) \(red) \(true) \(cover) \("in \("most")")""#, "2 50% #ff0000 true cover in most"),
    (#""a\\(b)""#, #"a\(b)"#), (#""\(it | resize(50%) | { width })""#, "100"),
    ("string(pi, decimals: 2)", "3.14"), ("string(-0.001, decimals: 1)", "0.0"),
    ("string(2.5deg, 0)", "3deg"),
    (#"upper("straße é") + lower("ÀB")"#, "STRASSE Éàb"), (#"replace("a-b--c", "-", "+ ")"#, "a+ b+ + c"),
    (#"replace("aabaabaaab", "aaab", "!")"#, "aabaab!"), (#"replace("aaa", "aa", "b")"#, "ba"),
    (#"replace("cafe\u0301", "é", "e")"#, "cafe"), (#"join([1, "b", red], ", ")"#, "1, b, #ff0000"),
    (#"slice("e\u0301🇫🇷x", 1, 2) + string(count("e\u0301🇫🇷x"))"#, "🇫🇷3"), ("input.name", ""),
    (#"exif("Model", default: "none")"#, "none"),
  ])
  func worksOnText(expression: String, expected: String) throws {
    try evaluates(expression: expression, expected: expected.quoted)
  }

  // The colours from OKLCH are ColorAide's.
  @Test(arguments: [
    ("[fract(2.25), fract(-0.25), sign(-3), sign(0), sign(2px), log2(8)]", "[0.25, 0.75, -1, 0, 1, 3]"),
    ("step(2, [1, 2, 3])", "[0, 1, 1]"),
    ("[asin(1), acos(-1), atan(1), atan(1 / 0)] / pi", "[0.5rad, 1rad, 0.25rad, 0.5rad]"),
    (
      "[random(1) == random(1, 0, 0), random(1) == random(2), random(1) == random(1, seed: 1)]",
      "[true, false, false]"
    ),
    ("round(sum([for i in range(2000) { random(i) }]) / 100)", "10"),
    ("hsl(210, 50%, 40%)", "#336699"), ("hsl(-240deg, 1, 0.5, 50%)", "#00ff0080"),
    ("hsl(pi * 1rad, 150%, 0.5)", "#00ffff"),
    ("oklch(0.7, 0.1, 200)", "#40b1b7"), ("oklch(50%, 25%, 300deg)", "#6c5594"),
    ("oklch(0.9, 0.4, 140)", "#00ff00"),
    ("{ let c = #336699; round([c.hue, c.saturation * 100, c.lightness * 100]) }", "[210, 50, 40]"),
    ("round([magenta.hue, crimson.hue, gray.hue, gray.saturation, white.saturation])", "[300, 348, 0, 0, 0]"),
    ("[white.light, black.light, round(gray.light * 10000), lime.light]", "[1, 0, 2159, 0.7152]"),
  ])
  func worksOnNumbersAndColors(expression: String, expected: String) throws {
    try evaluates(expression: expression, expected: expected)
  }
}
