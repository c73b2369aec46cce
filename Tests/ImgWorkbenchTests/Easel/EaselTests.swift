import ImgDSL
import ImgSystem
import ImgWorkbench
import TestSupport
import Testing

@Suite struct EaselTests {
  let folder: TemporaryFolder
  let context = RenderContext()
  let input: Image
  let easel: Easel

  init() throws {
    folder = try TemporaryFolder()
    input = try Image(contentsOf: Repository.root + "/examples/sample.png")
    easel = Easel(
      input: Animation(input), options: ReadOptions(), context: context, folder: FilePath(folder.path))
  }

  private func part(
    of text: String, frame: Int = 0, output: String? = nil, scale: Double = 1, _ region: Region
  )
    throws -> Bitmap?
  {
    let sketch = Easel.Sketch(text: text, path: "<recipe>", frame: frame, output: output)
    let subject = try easel.subject(of: sketch, Cancellation())
    return try Previewer(context: context).bitmap(of: subject, scale: scale, in: region, Unwatched())
  }

  private func pixel(of text: String, frame: Int = 0, output: String? = nil) throws -> [UInt8]? {
    try part(of: text, frame: frame, output: output, Region(x: 0, y: 0, width: 1, height: 1))?.bytes
  }

  @Test(arguments: [
    "blur(3) | grain | vignette", "crop(100, 50, 700, 600) | rotate(10)", "exposure(2) | opacity(0.5)",
  ])
  func aPartAtFullSizeIsExact(text: String) throws {
    let region = Region(x: 20, y: 30, width: 300, height: 200)
    let expected = try RenderContext().render(input.applying(Recipe(text)), region: region)
    #expect(try part(of: text, region) == expected)
  }

  @Test func aPartIsCutToThePicture() throws {
    let edge = try part(of: "sepia", scale: 0.5, Region(x: 512, y: 256, width: 256, height: 256))
    #expect(edge?.width == 600 - 512 && edge?.height == 400 - 256)
    #expect(try part(of: "sepia", scale: 0.5, Region(x: 600, y: 0, width: 256, height: 256)) == nil)
  }

  @Test func aFrameAndAnOutputCanBeChosen() throws {
    let text = "animate with frames = 10\noutput blue = solid(rgb(0, 0, frame))\nsolid(rgb(frame, 0, 0))"
    #expect(try pixel(of: text, frame: 7) == [7, 0, 0, 255])
    #expect(try pixel(of: text, frame: 13, output: "blue") == [0, 0, 3, 255])
    #expect(throws: ImageError.self) { try pixel(of: text, output: "green") }
  }

  @Test func aLoadedFileIsReadAgainOnceItChanges() throws {
    try context.write(Image(width: 1, height: 1, color: .white), to: folder["dot.png"])
    #expect(try pixel(of: "load(\"dot.png\")") == [255, 255, 255, 255])
    let revision = easel.revision
    try context.write(Image(width: 2, height: 2, color: .black), to: folder["dot.png"])
    #expect(easel.revision > revision)
    #expect(try pixel(of: "load(\"dot.png\")") == [0, 0, 0, 255])
  }

  @Test func anImportThatWasMissingIsNoticed() throws {
    #expect(throws: ImageError.self) { try pixel(of: "import \"ink.fx\"\nink") }
    let revision = easel.revision
    try folder.write("def ink = solid(red)".utf8, to: "ink.fx")
    #expect(easel.revision > revision)
    #expect(try pixel(of: "import \"ink.fx\"\nink") == [255, 0, 0, 255])
  }

  @Test func valuesAreWrittenAsInARecipe() throws {
    let sketch = Easel.Sketch(
      text: "output w = width\noutput c = mean(solid(red))\noutput p = it", path: "<recipe>")
    #expect(
      try easel.values(of: sketch, Cancellation()).map { "\($0.name) \($0.text)" } == ["w 1200", "c #ff0000"])
  }
}
