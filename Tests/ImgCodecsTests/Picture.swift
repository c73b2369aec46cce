import ImgPixels
import ImgSystem
import TestSupport

@testable import ImgCodecs

/// Pixels in memory, with the means to take them through the codecs.
struct Picture: Equatable, CustomStringConvertible {
  var raster: Raster
  var bytes: [UInt8]

  var description: String { "\(raster) \(bytes.prefix(24))" }

  init(raster: Raster, bytes: [UInt8]) {
    self.raster = raster
    self.bytes = bytes
  }

  /// Gradients, with `noise` levels of seeded grain.
  init(
    width: Int = 37, height: Int = 23, layout: ChannelLayout = .rgb, sampleType: SampleType = .uint8,
    noise: UInt8 = 7
  ) {
    raster = Raster(width: width, height: height, layout: layout, sampleType: sampleType)
    var random = SeededGenerator(seed: width * height)
    var bytes = [UInt8](repeating: 0, count: raster.byteCount)
    let (channels, size) = (layout.count, sampleType.byteCount)
    var index = 0
    while index < bytes.count {
      let (pixel, channel) = (index / size / channels, index / size % channels)
      let level =
        20 + pixel % width * (100 - 30 * channel) / width + pixel / width * (30 * channel + 10) / height
      bytes[index] = UInt8(level) &+ UInt8(truncatingIfNeeded: random.next()) & noise
      index += 1
    }
    self.bytes = bytes
  }

  /// The nearest to 8-bit RGB that a format stores.
  init(width: Int = 37, height: Int = 23, for format: ImageFormat) {
    let raster = format.storable(Raster(width: width, height: height, layout: .rgb, sampleType: .uint8))
    self.init(width: width, height: height, layout: raster.layout, sampleType: raster.sampleType)
  }

  init(_ source: any RowSource, rowsAtATime: Int = 5) throws {
    try self.init(source.makeReader(), raster: source.raster, rowsAtATime: rowsAtATime)
  }

  init(_ reader: any RowReader, raster: Raster, rowsAtATime: Int = 5) throws {
    self.raster = raster
    bytes = []
    for row in stride(from: 0, to: raster.height, by: rowsAtATime) {
      let count = min(rowsAtATime, raster.height - row)
      var rows = [UInt8](repeating: 0, count: count * raster.bytesPerRow)
      try reader.readRows(count, into: &rows)
      bytes += rows
    }
    try reader.finish()
  }

  init(decoding file: [UInt8], options: ImageFile.Options = .init()) throws {
    try self.init(ImageFile(bytes: file, options: options).source)
  }

  /// Supplies every row. Chunks are prepared from the bottom up, since their order must not matter.
  func send(to writer: ImageWriter) throws {
    precondition(writer.raster == raster)
    var bytes = bytes
    try bytes.withUnsafeMutableBytes { all in
      let steps = try stride(from: 0, to: raster.height, by: writer.rowsPerChunk).reversed().map { top in
        let rows = top..<min(top + writer.rowsPerChunk, raster.height)
        let span = all[top * raster.bytesPerRow..<rows.upperBound * raster.bytesPerRow]
        return try writer.prepare(RowChunk(rows: rows, bytes: UnsafeMutableRawBufferPointer(rebasing: span)))
      }
      for step in steps.reversed() { try step() }
    }
  }

  func encoded(as format: ImageFormat, options: ImageWriter.Options = .init()) throws -> [UInt8] {
    let writer = try ImageWriter(to: .memory, format: format, raster: raster, options: options)
    try send(to: writer)
    try writer.commit()
    return writer.bytes
  }

  /// The mean difference between bytes.
  func distance(to other: Picture) -> Double {
    guard raster == other.raster else { return .infinity }
    return Double(zip(bytes, other.bytes).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }) / Double(bytes.count)
  }
}

let allLayouts: [ChannelLayout] = [.gray, .grayAlpha, .rgb, .rgba]

/// Why `body` failed, or nil if it did not.
func problem(_ body: () throws -> Any) -> FileProblem? {
  do { _ = try body() } catch { return (error as? FileError)?.problem ?? FileProblem(error) }
  return nil
}

/// A file from Tests/Faults.
func fault(_ name: String) throws -> [UInt8] {
  try FileDescriptor(path: "\(Repository.root)/Tests/Faults/\(name)").readToEnd(limit: 1 << 20)
}

/// A file's pixels, and the warnings from opening and decoding it.
func decoded(_ bytes: [UInt8]) throws -> (picture: Picture, warnings: [String]) {
  let file = try ImageFile(bytes: bytes, name: "damaged", options: .init(maxPixels: 100_000))
  return (try Picture(file.source), file.warnings + file.source.warnings)
}

/// The file's pixels and metadata in another format.
func rewritten(_ bytes: [UInt8], as format: ImageFormat, _ policy: MetadataPolicy) throws -> [UInt8] {
  let file = try ImageFile(bytes: bytes)
  return try Picture(file.source).encoded(
    as: format, options: .init(metadataPolicy: policy, metadata: file.metadata))
}
