import ImgDSL
import ImgWorkbench
import Testing

@Suite struct FrameSliderTests {
  @Test func theLastSliderChoosesTheFrameAndChangesNoText() throws {
    let text = "animate with frames = 200\nsolid(rgb(frame, 0, 0))\n"
    let bench = try Workbench(text, on: Image(width: 1, height: 1))
    var tuning = bench.tuning(of: nil)
    #expect(tuning.sliders.map(\.label) == ["Frame"])
    tuning.sliders[0].move(by: 7)
    try bench.commit(tuning.draft, cause: ":tune")
    #expect(try RenderContext().render(bench.replay.image).bytes == [7, 0, 0, 255] && bench.text == text)
  }

  @Test func aStillHasNone() throws {
    #expect(try Workbench("noir", on: Image(width: 1, height: 1)).tuning(of: nil).sliders.isEmpty)
  }
}
