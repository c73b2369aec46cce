import Foundation
import ImgFilters
import ReferenceEvaluator
import Testing

@Suite struct ColorTableTests {
  private struct OneTable: FilterEnvironment {
    let table: ColorLookupTable

    func image(at path: String, frame: Int?) throws -> ImageGraph { throw FilterError("no images here") }
    func lookupTable(at path: String) throws -> ColorLookupTable { table }
  }

  private func cube(size: Int, _ function: (Float, Float, Float) -> [Float]) -> [Float] {
    (0..<size * size * size).flatMap { index -> [Float] in
      let color = [index % size, index / size % size, index / size / size].map { Float($0) / Float(size - 1) }
      return function(color[0], color[1], color[2])
    }
  }

  private func graded(_ image: ImageGraph, by table: ColorLookupTable) throws -> ImageGraph {
    try image.through("lut", ["path": "table.cube"], environment: OneTable(table: table))
  }

  @Test(arguments: [2, 5]) func aLinearCubeIsReproducedExactly(size: Int) throws {
    let picture = ImageGraph.testPicture()
    let table = ColorLookupTable(
      cube: .init(size: size, values: cube(size: size) { [1 - $0, 1 - $1, 1 - $2] }))
    #expect(try Rendered(graded(picture, by: table)).distance(to: Rendered(picture.through("invert"))) < 1e-5)
  }

  @Test func interpolationIsTetrahedral() throws {
    // With only the white corner lit, tetrahedra give the least channel, and trilinear mixing the product.
    let picture = ImageGraph.row(
      [200, 100, 50], [50, 200, 100], [100, 50, 200], [90, 90, 200], [70, 70, 70])
    let table = ColorLookupTable(cube: .init(size: 2, values: cube(size: 2) { [$0 * $1 * $2, 0, 1] }))
    #expect(try graded(picture, by: table).colorLevels == [50, 50, 50, 90, 70].map { [$0, 0, 255] })
  }

  @Test func curvesComeFirstAndDomainsAreHonoured() throws {
    let table = ColorLookupTable(
      curves: .init(size: 2, values: [0, 0, 0, 2, 1, 4], domainMaximum: [1, 1, 2]),
      cube: .init(size: 2, values: cube(size: 2) { [$2, $1, $0] }, domainMaximum: [4, 1, 1]))
    #expect(try graded(.row([200, 100, 50]), by: table).colorLevels == [[100, 100, 100]])
  }

  @Test func coreImageCubesTakeListsFloatsAndBytes() throws {
    let values = cube(size: 2) { [$2, $1, $0, 1] }
    let texts = [values.withUnsafeBytes { Data($0) }, Data(values.map { UInt8($0 * 255) })]
    for data in [.numbers(values.map(Double.init))] + texts.map({ Argument.text($0.base64EncodedString()) }) {
      let result = try ImageGraph.row([200, 100, 50]).through("CIColorCube", ["inputCubeData": data])
      #expect(try result.colorLevels == [[50, 100, 200]])
      #expect(!result.layout.hasAlpha)
    }
  }

  @Test func aCubeCanKeyAColourOut() throws {
    let values = cube(size: 2) { [$0, $1, $2] == [0, 1, 0] ? [0, 0, 0, 0] : [$0, $1, $2, 1] }
    let keyed = try ImageGraph.row([0, 255, 0], [255, 0, 0])
      .through("CIColorCube", ["inputCubeData": .numbers(values.map(Double.init))])
    #expect(try keyed.colorLevels == [[0, 0, 0, 0], [255, 0, 0]])
  }

  @Test func aColourSpaceSaysWhatATableMeans() throws {
    func inverted(in space: Argument) throws -> [[Int]] {
      try ImageGraph.row([55, 55, 55])
        .through("CIColorCurves", ["inputCurvesData": [1, 1, 1, 0, 0, 0], "inputColorSpace": space])
        .colorLevels
    }
    #expect(try inverted(in: "sRGB") == [[200, 200, 200]])
    #expect(try inverted(in: "displayP3") == [[200, 200, 200]])
    #expect(try inverted(in: "linearSRGB") == [[251, 251, 251]])
  }

  @Test func badDataIsRefused() {
    #expect(
      colorRefusal("CIColorCube", ["inputCubeData": [0, 1]])
        == "'inputCubeData' needs 32 numbers for a cube of size 2, but has 2")
    #expect(
      colorRefusal("CIColorCube", ["inputCubeData": "a.cube"])
        == "'inputCubeData' is not a table in Base64, or a .bin file")
  }
}
