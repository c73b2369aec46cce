import Testing

@testable import ImgCommand
@testable import ImgTerminal

private enum Sample: Command {
  static let name = "sample"
  static let summary = "A command with one of everything"
  static let text = Option("expression", letter: "e", .text("TEXT"), "Stands for RECIPE")
  static let threads = Option("threads", .integer(in: 1...8), "A number")
  static let stats = Option(flag: "stats", "A flag")
  static let settings = Option(repeated: "set", .assignment(to: "VALUE"), "A list")
  static let recipe = Operand("RECIPE", .file, isRequired: true, replacement: text.description, "A file")
  static let input = Operand("IN", .file, "Another file")
  static let operands = [recipe.description, input.description]
  static let optionGroups = [
    OptionGroup([text.description, threads.description, stats.description, settings.description])
  ]

  static func run(_ arguments: ParsedArguments) -> ExitCode { .success }

  static func parse(_ line: String) throws -> ParsedArguments? {
    try ArgumentParser.parse(line.split(separator: " ").map(String.init), for: Self.self)
  }
}

@Suite struct ArgumentParserTests {
  @Test(arguments: ["--threads 3 --stats a b", "a --threads=3 b --stats", "a b --stats --threads 3"])
  func optionsStandAnywhere(line: String) throws {
    let arguments = try #require(try Sample.parse(line))
    #expect(arguments[Sample.threads] == 3)
    #expect(arguments[Sample.stats])
    #expect([arguments[Sample.recipe], arguments[Sample.input]] == ["a", "b"])
  }

  @Test func dashesCanBeFileNames() throws {
    let arguments = try #require(try Sample.parse("- -- --help"))
    #expect([arguments[Sample.recipe], arguments[Sample.input]] == ["-", "--help"])
  }

  @Test func anOptionStandsForAnOperand() throws {
    let arguments = try #require(try Sample.parse("in.png -e -1"))
    #expect(arguments[Sample.text] == "-1")
    #expect([arguments[Sample.recipe], arguments[Sample.input]] == [nil, "in.png"])
  }

  @Test func assignmentsSplitAtTheFirstEqualsSign() throws {
    let arguments = try #require(try Sample.parse("a b --set=x=y=z --set empty="))
    #expect(arguments[Sample.settings].map { [$0.name, $0.value] } == [["x", "y=z"], ["empty", ""]])
  }

  @Test func helpNeedsNoOperands() throws {
    #expect(try Sample.parse("--stats -h") == nil)
  }

  @Test(arguments: [
    ("a b --thraeds 2", "'sample' has no option --thraeds", "did you mean --threads?"),
    ("a b -stats", "'sample' has no option -stats", "did you mean --stats?"),
    ("a b --zebra=1", "'sample' has no option --zebra", "see 'imgdsl sample --help'"),
    ("a b --stats --stats", "--stats is given twice", nil),
    ("a b --stats=no", "--stats takes no value", nil),
    ("a b --threads --stats", "--threads needs a value: a whole number from 1 to 8", nil),
    ("a b --threads 9", "--threads takes a whole number from 1 to 8, not '9'", nil),
    ("a b --set =1", "--set takes NAME=VALUE, not '=1'", nil),
    ("a", "IN is missing", "usage: imgdsl sample RECIPE IN [OPTIONS]"),
    ("a b -e noir", "unexpected argument 'b'", "-e stands for RECIPE"),
  ])
  func mistakesAreNamed(line: String, message: String, hint: String?) {
    #expect(throws: Failure.usage(message, hint: hint)) { try Sample.parse(line) }
  }

  @Test func sizesTakeSuffixes() {
    let sizes = ["512M", "512mb", "0.5GiB", "536870912"].map(OptionType.byteCount.parse)
    #expect(sizes.allSatisfy { $0 == 512 << 20 })
    #expect(OptionType.pixelCount.parse("1.5M") == 1_500_000)
  }

  @Test(arguments: ["", "M", "b", "0", "-1M", "nan", "inf", "1e300", "0x10", "9999999T", "1 G"])
  func absurdSizesAreRefused(text: String) {
    #expect(OptionType.byteCount.parse(text) == nil)
  }

  @Test func everyCommandNamesEachOptionOnce() {
    for command in Program.commands {
      let spellings = command.options.flatMap(\.spellings) + ["-h", "--help"]
      #expect(Set(spellings).count == spellings.count, "\(command.name)")
    }
  }
}
