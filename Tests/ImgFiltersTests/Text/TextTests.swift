import ImgFilters
import ReferenceEvaluator
import Testing

/// These need DejaVu Sans.
@Suite(.enabled(if: Trial("text") != nil)) struct TextTests {
  private final class Notes: FilterEnvironment {
    var messages: [String] = []

    func image(at path: String, frame: Int?) -> ImageGraph { .empty }
    func lookupTable(at path: String) -> ColorLookupTable { TrialEnvironment().lookupTable(at: path) }
    func note(_ message: String) { messages.append(message) }
  }

  private func set(_ text: String, _ options: [String: Argument] = [:], notes: Notes = Notes()) throws
    -> ImageGraph
  {
    let arguments: [String: Argument] = ["string": .text(text), "size": 16, "font": "DejaVu Sans"]
    return try ImageGraph.empty.through("text", arguments.merging(options) { $1 }, environment: notes)
  }

  private func ink(_ text: String, _ options: [String: Argument] = [:]) throws -> [[Int]] {
    try set(text, options).levelRows(channel: 3)
  }

  private func inkedColumns(_ rows: [[Int]]) -> [Int] {
    rows[0].indices.filter { x in rows.contains { $0[x] > 0 } }
  }

  @Test func thePictureIsAsLargeAsTheFontSays() throws {
    // An H advances by 1540 of 2048 units, and a line is 2384 high.
    #expect(try set("HH", ["size": 128]).dimensions == [193, 150])
    #expect(try set("H\r\n\nHH", ["size": 128]).dimensions == [193, 150 + 2 * 149])
    #expect(try set("").dimensions == [1, 19])
  }

  @Test(arguments: [
    ("one two three", "one two\nthree"), ("a well-known", "a well-\nknown"),
    ("one   \u{A0}two\u{A0}six", "one\n\u{A0}two\u{A0}six"),
    ("mmmmmmm", "mmmm\nmmm"), ("is at -1234", "is at\n-1234"),
  ])
  func linesWrapWhereTheyMay(text: String, wrapped: String) throws {
    let options: [String: Argument] = ["width": 70, "align": "right"]
    #expect(try ink(text, options) == ink(wrapped, options))
    #expect(try set(text, options).dimensions == [70, 38])
  }

  @Test func linesAreAligned() throws {
    let starts = try ["left", "center", "right"].map {
      try inkedColumns(ink("H", ["width": 100, "align": .choice($0)]))[0]
    }
    #expect(starts == [1, 45, 89])
  }

  @Test(arguments: [[200, 40], [90, 120], [31, 17], [3, 2]]) func fittedTextStaysInItsBox(box: [Int]) throws {
    let title = "Ångström's jiffy: a long title, with a veryveryverylongword in it"
    let options: [String: Argument] = [
      "size": 90, "width": .number(Double(box[0]), .none), "height": .number(Double(box[1]), .none),
    ]
    let fitted = try set(title, options)
    #expect(fitted.dimensions == box)
    guard box[0] > 3 else { return }
    // It is the whole text at some size that fits, and the next sizes up break a word or do not fit.
    let total = try fitted.levelRows(channel: 3).joined().reduce(0, +)
    let inkAtSixteen = try ink(title).joined().reduce(0, +)
    let size = 16 * (Double(total) / Double(inkAtSixteen)).squareRoot()
    func height(at size: Double) throws -> Int {
      try set(title, ["size": .number(size, .none), "width": .number(Double(box[0]), .none)]).extent.height
    }
    #expect(try height(at: size * 0.97) <= box[1])
    #expect(try height(at: size * 2.1) > box[1])
  }

  @Test func textThatFitsKeepsItsSizeAndIsPlacedInTheBox() throws {
    let (plain, blank) = (try ink("Hi", ["width": 40]), [Int](repeating: 0, count: 40))
    #expect(try ink("Hi", ["width": 40, "height": 23]) == plain + [blank, blank, blank, blank])
    #expect(try ink("Hi", ["width": 40, "height": 21, "valign": "center"]) == [blank] + plain + [blank])
  }

  @Test func shrinkingIsPreferredToBreakingAWord() throws {
    let rows = try ink("mmmmmm", ["width": 70, "height": 60])
    #expect(rows[19...].joined().allSatisfy { $0 == 0 })
  }

  @Test(arguments: [
    ("one two three four five", "one two\nthree…"), ("one\ntwo.\nthree", "one\ntwo…"),
    ("one\ntwo\n ", "one\ntwo"),
    ("a\nmmmmmmmmm", "a\nmmm…"),
  ])
  func pastTheLastLineComesAnEllipsis(text: String, shown: String) throws {
    #expect(try ink(text, ["width": 70, "max_lines": 2]) == ink(shown, ["width": 70]))
  }

  @Test func aLongWordFillsTheLastLine() throws {
    #expect(try ink("a mmmmmmmmm", ["width": 70, "max_lines": 1]) == ink("a mm…", ["width": 70]))
  }

  @Test func shrinkingIsPreferredToAnEllipsis() throws {
    // At this size the text is 1.5 times as wide as the box, and the box is high enough for one line.
    let fitted = try ink("mmmm mmmm", ["width": 90, "height": 19, "max_lines": 1])
    #expect(inkedColumns(fitted).last ?? 0 > 86)
    #expect(fitted[14...].joined().allSatisfy { $0 == 0 })
  }

  @Test func linesAndLettersCanBeSpaced() throws {
    #expect(try set("HH", ["size": 128, "spacing": 10]).dimensions == [203, 150])
    let heights = try ["H", "H\nH"].map { try set($0, ["size": 100, "line_height": 2]).extent.height }
    #expect((200...201).contains(heights[0]) && heights[1] == heights[0] + 200)
  }

  @Test(
    .enabled(if: (try? ImageGraph.empty.through("text", ["string": "", "font": "Noto Color Emoji"])) != nil))
  func emojiHaveTheirOwnColours() throws {
    // A large red square, and the same with the selector that asks for plain text.
    let square = try Rendered(set("\u{1F7E5}", ["size": 40, "color": [0, 0, 1]]))
    let middle = square.levels(square.region.width / 2, square.region.height / 2)
    #expect(middle[0] > 200 && middle[2] < 90 && middle[3] == 255)
    #expect(try Rendered(set("\u{1F600}\u{FE0E}", ["color": [0, 0, 1]])).values.allSatisfy { $0.x == 0 })
    // Three joined emoji are one astronaut.
    #expect(try set("\u{1F469}\u{200D}\u{1F680}").dimensions == set("\u{1F469}").dimensions)
    #expect(try set("a\u{1F600}").disagreementsWithReference().isEmpty)
  }

  @Test func rightToLeftRunsAreReordered() throws {
    // U+202D forces left to right, so the second spelling is in the order in which it is seen.
    #expect(try ink("a \u{5D0}\u{5D1} 12 \u{5D2} b") == ink("\u{202D}a \u{5D2} 12 \u{5D1}\u{5D0} b"))
    #expect(try ink("\u{5D0}\u{5D1} (c)!") == ink("\u{202D}!(c) \u{5D1}\u{5D0}"))
  }

  @Test func arabicLettersJoin() throws {
    let columns = try inkedColumns(ink("\u{628}\u{628}\u{628}", ["size": 40]))
    #expect(columns.count > 40 && columns == Array(columns[0]..<columns[0] + columns.count))
  }

  @Test func missingCharactersComeFromAnotherFontOrAreNoted() throws {
    let notes = Notes()
    _ = try set("\u{5D0}", ["font": "DejaVu Serif"], notes: notes)
    #expect(notes.messages.isEmpty)
    #expect(try set("\u{10FFFD}", notes: notes).levelRows(channel: 3).joined().contains { $0 > 0 })
    #expect(notes.messages == ["no installed font has U+10FFFD"])
  }

  @Test func fontsAreFoundByAnyOfTheirNames() throws {
    let bold = try ink("a", ["font": "DejaVu Sans Bold"])
    #expect(try bold != ink("a"))
    for name in ["DejaVuSans-Bold", "dejavu sans:bold"] {
      #expect(try ink("a", ["font": .text(name)]) == bold)
    }
  }

  /// The first has no italic in fonts-dejavu-core, and the second, where it is installed, has only one style.
  @Test(arguments: ["DejaVu Serif", "DejaVu Math TeX Gyre"]) func aMissingStyleIsImitated(family: String)
    throws
  {
    guard (try? set("I", ["font": .text(family)])) != nil else { return }
    func rows(_ style: String) throws -> [[Int]] {
      try ink("I", ["font": .text(family + style), "size": 100]).filter { $0.contains { $0 > 0 } }
    }
    func lean(_ rows: [[Int]]) -> Int { inkedColumns([rows[20]])[0] - inkedColumns([rows[50]])[0] }
    // A slant of about 1 in 5, over 30 rows.
    #expect(try lean(rows("")) == 0 && (5...7).contains(lean(rows(" italic"))))
    #expect(try rows(" bold")[35].reduce(0, +) >= rows("")[35].reduce(0, +) + 4 * 255)
  }

  @Test func aMissingFontIsAnErrorOrInCoreImageANote() throws {
    for (font, reason) in [
      ("Nonesuch", "not installed"), ("no.ttf", "cannot be read:"), (#filePath, "as a font"),
    ] {
      let message = ImageGraph.empty.refusal(by: "text", ["string": "a", "font": .text(font)])
      #expect(message.contains(font) && message.contains(reason))
    }
    let notes = Notes()
    _ = try ImageGraph.empty.through(
      "CITextImageGenerator", ["inputText": "a", "inputFontName": "Nonesuch"], environment: notes)
    #expect(notes.messages.count == 1 && notes.messages[0].contains("Nonesuch"))
  }

  @Test func tooMuchTextIsRefused() {
    #expect(
      ImageGraph.empty.refusal(by: "text", ["string": .text(String(repeating: "a", count: 20_001))]).contains(
        "limit"))
    let huge: [String: Argument] = ["string": .text(String(repeating: "W", count: 500)), "size": 10_000]
    #expect(ImageGraph.empty.refusal(by: "text", huge).contains("too much"))
  }
}
