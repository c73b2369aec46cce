import Testing

@testable import ImgAssets

@Suite struct BatchRecordTests {
  static let both: [String] = ["a.png", "deep/b.png"]
  let workspace: Workspace

  init() throws {
    let recipe = """
      import "parts.fx"
      param amount = 0.5
      tone(amount)
      if width > 30 then blend(load("logo.png")) else it
      """
    workspace = try .withPictures(recipe: recipe)
    try workspace.write("def tone(amount) = sepia(amount)", to: "parts.fx")
    try workspace.writeNoise(to: "logo.png", width: 4)
    #expect(try workspace.written() == Self.both)
  }

  @Test(
    arguments: [
      ("touch in/a.png look.fx logo.png out/a.png", []),
      ("sed -i 's/$/\\r/' out/.imgdsl/record", []),
      ("cp logo.png in/a.png", ["a.png"]),
      ("cp in/a.png logo.png", ["a.png"]),
      ("rm out/a.png", ["a.png"]),
      ("cp logo.png out/deep/b.png", ["deep/b.png"]),
      ("echo '; invert' >> look.fx", both),
      ("sed -i s/sepia/noir/ parts.fx", both),
      ("truncate -s -9 out/.imgdsl/record", ["deep/b.png"]),
      ("cp logo.png out/.imgdsl/record", both),
      ("sed -i s/^v2/v3/ out/.imgdsl/record", both),
      ("rm out/.imgdsl/pictures", []),
      ("sed -i s/40/41/ out/.imgdsl/pictures", []),
      ("sed -i '1i # Why.' look.fx parts.fx", []),
      ("sed -i 's/amount/share/g; s/30/31/' look.fx", []),
      ("sed -i s/30/10/ look.fx", ["deep/b.png"]),
    ] as [(String, [String])])
  func onlyWhatChangedIsWritten(change: String, expected: [String]) throws {
    #expect(try workspace.written(after: change) == expected)
    #expect(try workspace.written() == [])
  }

  @Test(arguments: [
    ("--set amount=1", both), ("--depth 16", both), ("--force", both), ("--threads 1 --tile 9", []),
  ])
  func optionsCountIfTheyCanChangeAFile(options: String, expected: [String]) throws {
    #expect(try workspace.written(by: "look.fx in --out out \(options)") == expected)
  }

  @Test func aCheckoutMayMove() throws {
    let move = "mkdir fresh && cp -r in out *.fx logo.png fresh && rm -r in out *.fx logo.png"
    let batch = "$PWD/fresh/look.fx fresh/in --out fresh/out"
    #expect(try workspace.written(after: move, by: batch) == [])
    #expect(try workspace.written(after: "cp fresh/in/a.png fresh/logo.png", by: batch) == ["a.png"])
  }

  @Test func equalBatchesLeaveEqualRecords() throws {
    let before = try workspace.text(of: "out/.imgdsl/record")
    #expect(try workspace.written(by: "look.fx in --out out --force") == Self.both)
    #expect(try workspace.text(of: "out/.imgdsl/record") == before)
  }

  @Test func aRecordThatCannotBeKeptIsOnlyAWarning() throws {
    let outcome = try workspace.shell(
      "rm -r out/.imgdsl; touch out/.imgdsl; imgdsl batch look.fx in --out out")
    #expect(outcome.status == 0 && outcome.errors.contains("cannot keep the record"))
  }
}

@Suite struct RecordFormatTests {
  @Test func anyNameSurvives() {
    let line = RecordLine(
      seal: .max, name: "a\tb\n%41 é.png", fields: ["path:%", "recipe:\r"], hadWarning: true)
    #expect(RecordLine(bytes: line.bytes.dropLast()) == line)
    #expect(line.bytes.count { $0 == 10 } == 1)
  }

  @Test func aLineOfTheFirstReleaseIsKeptAsItIs() throws {
    let stored = Array("v1\t9f3c\tdeep/a%25.png\trecipe:logo.png\n".utf8)
    let line = try #require(RecordLine(bytes: stored.dropLast()))
    #expect(line.version == .first && line.name == "deep/a%.png" && line.bytes == stored)
  }

  @Test func theDigestIsXXH64() {
    #expect(Digest.of("") == 0xEF46_DB37_51D8_E999)
    #expect(
      Digest.of(String(repeating: "0123456789", count: 7) + "abcdefg", seed: 5) == 0x1EFE_5079_C2DB_4B3E)
  }
}
