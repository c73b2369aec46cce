import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct QuantizeTests {
  private static let corners = Argument.list(
    [0x000000, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF].map {
      .color(ColorValue(hex: $0))
    })

  @Test(arguments: ["none", "ordered", "diffusion"]) func onlySoManyColoursAreLeft(dither: String) throws {
    let picture = ImageGraph.testPicture(width: 48, height: 36)
    let result = try picture.through("quantize", ["colors": 5, "dither": .choice(dither)])
    #expect(try Set(result.colorLevels).count == 5)
    #expect(try result.disagreementsWithReference().isEmpty)
    let few = ImageGraph.row([9, 200, 31, 255], [10, 200, 31, 128], [250, 0, 0, 255], [0, 0, 0, 0])
    #expect(
      try few.through("quantize", ["colors": 3, "dither": .choice(dither)]).colorLevels == few.colorLevels)
  }

  @Test(arguments: ["ordered", "diffusion"], [0x101010, 0x808080, 0xF0F0F0, 0xD08030, 0x4060A0])
  func dithersKeepTheMean(dither: String, hex: Int) throws {
    let result = try ImageGraph.plain(hex, width: 64, height: 64)
      .through("quantize", ["colors": Self.corners, "dither": .choice(dither)])
    for channel in 0..<3 {
      let levels = try result.levelRows(channel: channel).joined()
      #expect(Set(levels) == [0, 255])
      let mean: Int = levels.reduce(0, +) / 4096
      let wanted = Int(UInt8(truncatingIfNeeded: hex >> [16, 8, 0][channel]))
      #expect((wanted - 3...wanted + 3).contains(mean))
    }
  }

  @Test func aMiddleGreyBecomesAChequerboard() throws {
    let result = try ImageGraph.plain(0x808080, width: 4, height: 2)
      .through("quantize", ["colors": [[0, 0, 0], [1, 1, 1]], "dither": "ordered"])
    #expect(try result.levelRows() == [[0, 255, 0, 255], [255, 0, 255, 0]])
  }
}
