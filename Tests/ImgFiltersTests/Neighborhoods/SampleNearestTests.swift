import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct SampleNearestTests {
  @Test func theNextTransformCopiesPixels() throws {
    let (mark, scale) = (
      try #require(Catalogue.signature(named: "CISampleNearest")),
      try #require(Catalogue.signature(named: "CIAffineTransform"))
    )
    func row(_ image: ImageGraph) throws -> [Int] {
      let rendered = try Rendered(scale.apply(to: image, arguments: [0: [3, 0, 0, 3, 0, 0]]))
      return (0..<6).map { rendered.levels($0, 1)[0] }
    }
    let picture = ImageGraph(levels: [[[10], [200]]])
    #expect(try row(mark.apply(to: picture)) == [10, 10, 10, 200, 200, 200])
    let invert = try #require(Catalogue.signature(named: "invert"))
    #expect(try row(invert.apply(to: mark.apply(to: picture))) == [245, 245, 245, 55, 55, 55])
    #expect(try Set(row(picture)).count > 2)
  }
}
