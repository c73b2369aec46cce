import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct KnownValueTests {
  @Test(arguments: Set(KnownValue.all.map(\.name)).sorted()) func followsItsFormula(name: String) throws {
    let isNative = try #require(Catalogue.signature(named: name)).spelling == .native
    guard Trial(name) != nil else { return }
    for known in KnownValue.all where known.name == name {
      let result = try known.input.through(name, known.arguments)
      let (extent, position) = (result.extent, known.position)
      let y: Int = isNative ? extent.minY + position.y : -1 - position.y
      let pixel = try Rendered(
        result, in: PixelRect(x: position.x, y: y, width: 1, height: 1), as: known.form)[0, 0]
      let isClose = known.channels.enumerated().allSatisfy { abs(Double(pixel[$0]) - $1) <= known.tolerance }
      #expect(isClose, "\(name) gives \(pixel) at \(position), not \(known.channels)")
      if let expected = known.extent {
        let bounds: [Int] = [extent.minX, -extent.maxY, extent.width, extent.height]
        #expect(bounds == expected)
      }
    }
  }
}
