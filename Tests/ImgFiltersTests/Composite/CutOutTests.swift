import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct CutOutTests {
  @Test func aKeyRemovesItsShadowsTooAndClearsTheFringe() throws {
    let picture = ImageGraph.row(
      [0, 177, 64], [0, 90, 33], [190, 215, 195], [224, 172, 140], [255, 255, 0], [20, 20, 20])
    let colors = try picture.through("chroma_key").colorLevels
    #expect(colors[0] == [0, 0, 0, 0] && colors[1] == [0, 0, 0, 0])
    #expect(colors[2].count == 3 && colors[2][1] - colors[2][0] < 6)
    #expect(colors[3...] == [[224, 172, 140], [255, 255, 0], [20, 20, 20]])
  }

  @Test func aWhiteKeyLeavesOtherGreys() throws {
    let grays = ImageGraph.row([255, 255, 255], [245, 245, 245], [200, 200, 200], [0, 0, 0])
    #expect(
      try grays.through("chroma_key", ["color": .color(.white)]).levelRows(channel: 3) == [[0, 0, 255, 255]])
  }

  @Test func aMaskedStepMustKeepTheSize() {
    let arguments: [String: Argument] = [
      "mask": .image(.amber), "step": .image(.plain(0, width: 3, height: 2)),
    ]
    #expect(
      ImageGraph.amber.refusal(by: "masked", arguments) == "'step' changes the size from 41 x 41 to 3 x 2")
  }
}
