import ImgDSL
import Testing

@testable import ImgWorkbench

@Suite struct SheetPanelTests {
  @Test func aFineEffectIsShownPixelForPixel() throws {
    let context = RenderContext(threadCount: 1)
    var panels = SheetPanels(input: try Image(width: 800, height: 800, color: .white), host: RecipeHost())
    try panels.add(Look(name: "fine", call: "checkerboard(1)", isFine: true))
    let image = try panels.sheet(side: 100, columns: 1, previewer: Previewer(context: context), Unwatched()) {
      _ in
    }
    func row(x: Int, y: Int) throws -> Set<UInt8> {
      Set(try context.render(image, region: Region(x: x, y: y, width: 8, height: 1), channels: .gray).bytes)
    }
    // Half the light is 188, and the inset fills the bottom right of the cell.
    #expect(try row(x: 16, y: 16).isSubset(of: 186...190))
    #expect(try row(x: 70, y: 80) == [0, 255])
  }

  @Test func eachLookShowsItsFilter() throws {
    let calls = try ["reduction", "geometry", "generator", "color_effect"].flatMap(Look.family).map(\.call)
    #expect(
      calls.count { $0.contains("plot_histogram(") } == 3 && calls.contains("trim")
        && calls.contains("sepia"))
    #expect(!calls.contains { $0.hasPrefix("load") || $0.hasPrefix("lut") })
    let fine = Set(try Look.family(named: "stylize").filter(\.isFine).map(\.name))
    #expect(fine.isSuperset(of: ["sobel", "pixellate", "grain"]) && !fine.contains("spotlight"))
  }

  @Test func everyCharacterHasItsOwnShape() {
    let shapes = (32...127).map { LabelFont.dots(of: String(Unicode.Scalar(UInt8($0)))) }
    #expect(Set(shapes).count == 96 && LabelFont.dots(of: "é") == shapes[95])
  }
}
