import ImgKernels
import ImgPixels
import TestSupport
import Testing

@testable import ImgCodecs

/// Starting within a scan must give what libjpeg gives from the top.
@Suite(.enabled(if: ImageFormat.jpeg.isBuiltIn))
struct JPEGEntranceTests {
  enum Kind: CaseIterable {
    case gray, subsampled, fullColor, fittedTables, everyCoefficient, restarts

    func file() throws -> JPEGDecoder { try JPEGDecoder(ByteSource(bytes: bytes()), options: .init()) }

    func bytes() throws -> [UInt8] {
      let quality = [.fullColor: 92, .everyCoefficient: 100][self] ?? 80
      // A picture of more than a megabyte is written in bands.
      let picture =
        self == .restarts
        ? Picture(
          raster: Raster(width: 6000, height: 203, layout: .rgb, sampleType: .uint8), bytes: Self.stripes)
        : Picture(width: 155, height: 203, layout: self == .gray ? .gray : .rgb, noise: 63)
      return try picture.encoded(
        as: .jpeg, options: .init(quality: quality, effort: self == .fittedTables ? 5 : 0))
    }

    private static var stripes: [UInt8] {
      var bytes: [UInt8] = []
      for y in UInt8(0)..<203 {
        bytes += [UInt8](repeating: y, count: 9001)
        bytes += [UInt8](repeating: y &* 77, count: 8999)
      }
      return bytes
    }
  }

  private func job(_ file: JPEGDecoder, shrink: Double = 1, region: PixelRect? = nil) -> DecodingJob {
    let whole = file.wholePicture.whole
    let size = SIMD2(Double(whole.width), Double(whole.height)) / (2 * shrink)
    return DecodingJob(
      part: file.part(for: DecodingRequest(region: whole, size: size)), warn: { _ in }, threadCount: 2,
      region: region)
  }

  /// The rows of the job's region, without the other columns.
  private func rows(of file: JPEGDecoder, _ job: DecodingJob, helperLimit: Int? = nil) throws -> (
    rows: [[UInt8]], helped: Int
  ) {
    let reader = try JPEGReader(file, job: job, helperByteLimit: helperLimit)
    let (region, channels) = (job.region ?? job.part.whole, file.header.colorCount)
    let rows = try region.rows.map { _ in
      while helperLimit != nil, reader.lookahead?.advance() == true {}
      var row = [UInt8](repeating: 0, count: job.part.width * channels)
      try reader.readRows(1, into: &row)
      return Array(row[region.minX * channels..<region.maxX * channels])
    }
    try reader.finish()
    return (rows, reader.helpedRowCount)
  }

  @Test(arguments: Kind.allCases)
  func libjpegCanStartAtMostRows(kind: Kind) throws {
    let file = try kind.file()
    let (job, layout) = (job(file), try #require(JPEGLayout(file.source)))
    let expected = try rows(of: file, job).rows
    for set in InstructionSet.supported {
      var scout = try #require(JPEGScout(file.source, layout: layout, loops: set.loops))
      var count = 0
      while scout.advance() {
        guard let entrance = scout.entrance, entrance.firstTrueUnitRow < layout.unitRowCount else { continue }
        let pass = try JPEGPass(
          .init(file: file, part: job.part, region: job.part.whole), from: (entrance, layout))
        let y = entrance.firstTrueUnitRow * layout.unitHeight
        var row = expected[0]
        try pass.skip(to: y)
        try pass.read(1, into: &row)
        try pass.finish()
        #expect(row == expected[y], "\(y)")
        count += 1
      }
      #expect(scout.unitRow == layout.unitRowCount)
      #expect(count >= (kind == .restarts ? 5 : kind == .fittedTables ? 1 : layout.unitRowCount - 4))
    }
  }

  @Test(arguments: [Kind.gray, .subsampled, .fullColor], [1.0, 2, 4, 8])
  func aHelperDecodesRowsAndChangesNone(kind: Kind, shrink: Double) throws {
    let file = try kind.file()
    let job = job(file, shrink: shrink)
    let expected = try rows(of: file, job).rows
    for limit in [2 * expected[0].count, 1 << 20] {
      let helped = try rows(of: file, job, helperLimit: limit)
      #expect(helped.rows == expected && helped.helped > 0)
    }
  }

  @Test(arguments: Kind.allCases, [1.0, 4])
  func aRegionHasThePixelsOfTheWhole(kind: Kind, shrink: Double) throws {
    let file = try kind.file()
    let whole = try rows(of: file, job(file, shrink: shrink)).rows
    var random = SeededGenerator(seed: 1)
    let (width, channels) = (whole[0].count / file.header.colorCount, file.header.colorCount)
    for _ in 0..<12 {
      let (x, y) = (Int.random(in: 0..<width, using: &random), Int.random(in: whole.indices, using: &random))
      let region = PixelRect(
        minX: x, minY: y, maxX: min(x + .random(in: 1...40, using: &random), width),
        maxY: min(y + 9, whole.count))
      let expected = whole[region.rows].map { Array($0[region.minX * channels..<region.maxX * channels]) }
      #expect(try rows(of: file, job(file, shrink: shrink, region: region)).rows == expected, "\(region)")
    }
  }

  @Test func aFileThatIsCutOffBelowTheRegionIsStillRefused() throws {
    let file = try JPEGDecoder(ByteSource(bytes: Kind.subsampled.bytes().dropLast(200)), options: .init())
    #expect(
      problem { try rows(of: file, job(file, region: PixelRect(x: 0, y: 0, width: 9, height: 9))) } != nil)
  }

  @Test(arguments: [Kind.subsampled, .fittedTables])
  func aPieceThatIsMissingAboveTheRegionIsStillRefused(kind: Kind) throws {
    let whole = try kind.bytes()
    let file = try JPEGDecoder(ByteSource(bytes: Array(whole[..<1000] + whole[1600...])), options: .init())
    #expect(
      problem { try rows(of: file, job(file, region: PixelRect(x: 0, y: 100, width: 9, height: 9))) } != nil)
  }

  @Test(arguments: [Kind.gray, .subsampled, .fullColor, .fittedTables, .everyCoefficient])
  func theScoutEndsWhereASoundScanDoes(kind: Kind) throws {
    let source = try kind.file().source
    var scout = try #require(JPEGLayout(source).flatMap { JPEGScout(source, layout: $0) })
    let endsThere = scout.endsWithScan()
    #expect(endsThere)
  }

  @Test func damageIsJudgedAsWithoutAHelper() throws {
    let whole = try Kind.subsampled.bytes()
    var (random, refusals) = (SeededGenerator(seed: 2), 0)
    for _ in 0..<40 {
      var bytes = whole
      bytes[.random(in: 700..<bytes.count, using: &random)] =
        [0, 0xFF, 0x55].randomElement(using: &random) ?? 0
      let file = try JPEGDecoder(ByteSource(bytes: bytes), options: .init())
      let alone = try? rows(of: file, job(file)).rows
      #expect((try? rows(of: file, job(file), helperLimit: 5000).rows) == alone)
      if alone == nil { refusals += 1 }
    }
    #expect((1..<40).contains(refusals))
  }
}
