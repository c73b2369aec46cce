import ImgPixels
import Testing

@testable import ImgCodecs

struct LookupTableFileTests {
  private static let identityRows = (0..<8).map { "\($0 & 1) \($0 >> 1 & 1) \($0 >> 2)\n" }.joined()
  private static let identity: [Float] = (0..<8).flatMap { [$0 & 1, $0 >> 1 & 1, $0 >> 2] }.map { Float($0) }

  private func read(_ text: String) throws -> ColorLookupTable {
    try ColorLookupTable(bytes: Array(text.utf8))
  }

  @Test func readsCurvesWithTheirDomain() throws {
    let text =
      "\u{FEFF}TITLE bare é\r\n# note\r\nLUT_1D_SIZE\t2\r\nDOMAIN_MIN -1 0 0\r\n\r\n-.5 0 1e-1 # x\r\n+2 1 1"
    let curves = ColorLookupTable.Samples(
      size: 2, values: [-0.5, 0, 0.1, 2, 1, 1], domainMinimum: [-1, 0, 0])
    #expect(try read(text) == ColorLookupTable(curves: curves))
  }

  @Test(arguments: ["LUT_3D_INPUT_RANGE 0 4", "LUT_1D_INPUT_RANGE 0 4", "DOMAIN_MAX 4 4 4"])
  func readsACubeWithItsDomain(domain: String) throws {
    let cube = ColorLookupTable.Samples(size: 2, values: Self.identity, domainMaximum: [4, 4, 4])
    #expect(try read("LUT_3D_SIZE 2\n\(domain)\n\(Self.identityRows)") == ColorLookupTable(cube: cube))
  }

  @Test func readsAndWritesCurvesFollowedByACube() throws {
    let table = try read(
      "LUT_3D_SIZE 2\nLUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE -1 3\n0 0 -0.25\n9 9 9\n\(Self.identityRows)")
    let curves = ColorLookupTable.Samples(
      size: 2, values: [0, 0, -0.25, 9, 9, 9], domainMinimum: [-1, -1, -1], domainMaximum: [3, 3, 3])
    #expect(table == ColorLookupTable(curves: curves, cube: .init(size: 2, values: Self.identity)))
    #expect(try ColorLookupTable(bytes: table.cubeFile(title: "a\"\nLUT_3D_SIZE 9")) == table)
    #expect(try ColorLookupTable(bytes: ColorLookupTable(curves: curves).cubeFile()).curves == curves)
  }

  @Test func countsLinesAcrossBlocks() {
    let comments = String(repeating: "# a line of text\r\n", count: 40_000)
    #expect(
      problem { try read(comments + "X") } == .invalidLookupTable(line: 40_001, cause: "unknown keyword 'X'"))
  }

  @Test(arguments: [
    ("LUT_3D_SIZE 2\nCOLOUR 1", "line 2: unknown keyword 'COLOUR'"),
    ("LUT_3D_SIZE 2\n0 0 0\n", "line 2: the table ends after 1 of its 8 rows"),
    ("LUT_1D_SIZE 2\n0 0 0\n0 0 0\n0 0 0", "line 4: the table has more than its 2 rows"),
    ("LUT_1D_SIZE 2\n0 0\n", "line 2: a row needs 3 numbers, not 2"),
    ("LUT_1D_SIZE 2\nnan 0 0\n", "line 2: 'nan' is not a finite number"),
    ("LUT_1D_SIZE 2\n0,5 0 0\n", "line 2: '0,5' is not a finite number"),
    ("LUT_3D_SIZE 1e30", "line 1: LUT_3D_SIZE must be a whole number from 2 to 256"),
    ("0 0 0", "line 1: LUT_1D_SIZE or LUT_3D_SIZE must come before the table"),
    (
      "DOMAIN_MIN 1 0 0\nLUT_1D_SIZE 2\n0 0 0\n0 0 0",
      "line 1: the domain's maximum must be above its minimum"
    ),
    ("", "this is an empty file, not a .cube file or a HALD image"),
  ])
  func errorsGiveTheirLine(text: String, message: String) {
    #expect(problem { try read(text) }?.description == message)
  }

  @Test func readsPicturesOfTiles() throws {
    let cube = try #require(try ColorLookupTable(bytes: fault("lut-tiles-identity.png")).cube)
    #expect(cube.size == 64)
    for index in stride(from: 0, to: 1 << 18, by: 997) {
      let expected = SIMD3(Float(index & 63), Float(index >> 6 & 63), Float(index >> 12)) / 63
      let error = SIMD3(cube.values[(3 * index)...].prefix(3)) - expected
      #expect((error * error).max() < 1e-5)
    }
  }

  @Test func appliesVideoRange() throws {
    let rows = "0.0625611 0.0625611 0.0625611\n0.9188661 0.9188661 0.9188661"
    let expanded = try #require(try read("LUT_1D_SIZE 2\nLUT_OUT_VIDEO_RANGE\n" + rows).curves)
    #expect(
      abs(expanded.values[0]) < 1e-6 && abs(expanded.values[3] - 1) < 1e-6 && expanded.domainMinimum == .zero)
    // The table's 64 and 940 of 1023 must lie at 0 and 1.
    let squeezed = try #require(try read("LUT_IN_VIDEO_RANGE\nLUT_3D_SIZE 2\n" + Self.identityRows).cube)
    let (low, span) = (squeezed.domainMinimum.x, squeezed.domainMaximum.x - squeezed.domainMinimum.x)
    #expect(abs(low + span * 64 / 1023) < 1e-9 && abs(low + span * 940 / 1023 - 1) < 1e-9)
    #expect(squeezed.values == Self.identity)
  }

  @Test func readsHALDImages() throws {
    let levels = (0..<64).flatMap { [$0 & 3, $0 >> 2 & 3, $0 >> 4] }
    let raster = Raster(width: 8, height: 8, layout: .rgb, sampleType: .uint8)
    let file = try Picture(raster: raster, bytes: levels.map { UInt8($0 * 85) }).encoded(as: .png)
    #expect(try ColorLookupTable(bytes: file).cube == .init(size: 4, values: levels.map { Float($0) / 3 }))
    #expect(
      problem { try ColorLookupTable(bytes: Picture().encoded(as: .png)) }?.description.hasSuffix("37 x 23")
        == true)
  }
}
