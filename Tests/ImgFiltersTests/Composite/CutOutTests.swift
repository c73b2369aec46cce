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

  @Test(arguments: [0x008000, 0x00FF00]) func anyGreenRemovesAGreenScreen(hex: Int) throws {
    let result = try ImageGraph.row([0, 177, 64]).through(
      "chroma_key", ["color": .color(ColorValue(hex: hex))])
    #expect(try result.levelRows(channel: 3) == [[0]])
  }

  @Test(
    arguments: [
      ("denoise", ["chroma": 0.08]),
      ("color_mixer", ["color": [1, 0.6, 0], "brightness": 0.6, "smoothing": 3]),
    ] as [(String, [String: Argument])])
  func aFlatCutOutStaysFlat(name: String, arguments: [String: Argument]) throws {
    let cutOut = try ImageGraph.plain(0xB4A08C, width: 12, height: 12).through("pad", ["margin": 8])
    #expect(try Set(cutOut.through(name, arguments).colorLevels).count == 2)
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
