import ImgDSL
import Testing

@testable import ImgWorkbench

@Suite struct SheetTests {
  let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    try workspace.writeNoise(to: "in.png", width: 80, height: 20)
    try workspace.write("param level = 0 in 0..255\nparam blue = 0\nsolid(rgb(level, 0, blue))", to: "red.fx")
  }

  /// Thumbnails are 80 x 20 with a gap of 6, and a row is 38 high.
  private func part(_ sheet: Bitmap, column: Int, row: Int, rows: Range<Int> = 0..<20) -> [UInt8] {
    let (left, top): (Int, Int) = (6 + 86 * column, 6 + 38 * row)
    return rows.flatMap { (y: Int) -> ArraySlice<UInt8> in
      let start: Int = (top + y) * sheet.bytesPerRow + 3 * left
      return sheet.bytes.dropFirst(start).prefix(240)
    }
  }

  private func sheet(_ arguments: String) throws -> Bitmap {
    #expect(try workspace.shell("imgdsl sheet in.png sheet.png \(arguments)") == .silentSuccess)
    return try workspace.pixels(of: "sheet.png", channels: .rgb)
  }

  @Test func showsTheOriginalSepiaAndTheLooks() throws {
    let sheet = try sheet("")
    #expect((sheet.width, sheet.height) == (6 + 5 * 86, 6 + 2 * 38))
    for (column, recipe) in ["it", "sepia", "mono"].enumerated() {
      _ = try workspace.run("run", "-e", recipe, "in.png", "one.png")
      #expect(
        try part(sheet, column: column, row: 0) == workspace.pixels(of: "one.png", channels: .rgb).bytes)
    }
    let inked = part(sheet, column: 1, row: 0, rows: 20..<35).count { $0 > 200 }
    #expect(inked == 3 * LabelFont.dots(of: "sepia").count)
  }

  @Test func sweepsAParam() throws {
    let sheet = try sheet("red.fx --sweep level=0..200 --steps 3 --set blue=9")
    #expect(
      (0..<3).map { Array(part(sheet, column: $0, row: 0)[..<3]) } == [
        [0, 0, 9], [100, 0, 9], [200, 0, 9],
      ])
  }

  @Test(arguments: [
    ("out.png --sweep level=0..1", "needs a recipe"),
    ("out.png red.fx --sweep level=0..300", "from 0 to 255"),
    ("out.png red.fx --sweep levl=0..1", "did you mean 'level'?"),
    ("out.png red.fx --sweep level=1", "LOW..HIGH"),
    ("out.png red.fx --category blur", "not both"), ("out.png red.fx --set x=1", "no param named 'x'"),
    ("./in.png", "would replace"),
  ])
  func refuses(arguments: String, report: String) throws {
    let outcome = try workspace.shell("imgdsl sheet in.png \(arguments)")
    #expect(outcome.status == 2 && outcome.errors.contains(report))
    #expect(try workspace.folder.names() == ["in.png", "red.fx"])
  }

  @Test func aResultOfOnePixelIsEnlarged() throws {
    let sheet = try sheet("-e 'solid(red) | resize(1, 1, fit: fill)'")
    #expect(
      part(sheet, column: 1, row: 0, rows: 5..<15) == Array(repeatElement([255, 0, 0], count: 800).joined()))
  }
}
