import CCodecs
import ImgPixels

/// Reads JPEG files through libjpeg.
struct JPEGDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let facts = try JPEGHandle().readHeader(of: source)
    try options.check(width: facts.width, height: facts.height, format: .jpeg)
    _ = try options.chosenFrame(of: 1)
    guard [1, 3, 4].contains(facts.channels) else {
      throw .unsupported(.jpeg, feature: "\(facts.channels) channels")
    }
    var header = ImageHeader(raster: Raster(facts), isCMYK: facts.channels == 4, bitsPerSample: 8)
    header.traits = [facts.is_progressive ? "progressive" : "baseline"]
    if facts.channels == 3, [1, 2, 4].contains(facts.subsampling_x), facts.subsampling_y <= 2 {
      let chroma = 4 / facts.subsampling_x
      header.traits.append("4:\(chroma):\(facts.subsampling_y == 1 ? chroma : 0)")
    }
    if let scale = [1: 1, 2: 2.54][facts.density_unit] {
      header.metadata.density = .init(x: scale * Double(facts.density_x), y: scale * Double(facts.density_y))
    }
    try JPEGSegments.read(from: source, into: &header)
    self.header = header
    self.source = source
  }

  /// libjpeg averages encoded values, so at least a halving is left to be done in linear light.
  func part(for request: DecodingRequest) -> PicturePart {
    let factor = [8, 4, 2].first { Double(2 * $0) <= request.pixelSize.min() } ?? 1
    return PicturePart(
      width: header.raster.width.dividedRoundingUp(by: factor),
      height: header.raster.height.dividedRoundingUp(by: factor), pixelSize: SIMD2(repeating: Double(factor)))
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    try Reader(source, header: header, shrink: Int(job.part.pixelSize.x))
  }

  private final class Reader: RowReader {
    private let source: ByteSource
    private let handle: JPEGHandle
    /// The bytes of each row to invert: all of them in Adobe's CMYK, and otherwise none.
    private let invertedRowSize: Int

    init(_ source: ByteSource, header: ImageHeader, shrink: Int) throws(FileProblem) {
      let raster = header.raster
      self.source = source
      handle = try JPEGHandle()
      let facts = try handle.readHeader(of: source)
      invertedRowSize =
        facts.channels == 4 && facts.has_inverted_inks ? 4 * raster.width.dividedRoundingUp(by: shrink) : 0
      guard Raster(facts) == raster, facts.channels == header.colorCount else { throw .changed(.jpeg) }
      try ImageFormat.jpeg.check(imgdsl_jpeg_start_reading(handle.pointer, Int32(shrink)))
    }

    func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
      let bytes = destination.assumingMemoryBound(to: UInt8.self)
      try ImageFormat.jpeg.check(imgdsl_jpeg_read_rows(handle.pointer, bytes, count))
      for index in 0..<count * invertedRowSize { bytes[index] = ~bytes[index] }
    }

    func finish() throws { try ImageFormat.jpeg.check(imgdsl_jpeg_finish_reading(handle.pointer)) }
  }
}

extension Raster {
  fileprivate init(_ facts: imgdsl_jpeg_header) {
    let layout = ChannelLayout(isGray: facts.channels == 1, hasAlpha: false)
    self.init(width: facts.width, height: facts.height, layout: layout, sampleType: .uint8)
  }
}
