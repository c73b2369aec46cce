import CCodecs
import ImgPixels

/// Reads the PNG files that Xcode writes: deflated without zlib's frame, with blue first and alpha multiplied in.
final class ApplePNGReader: RowReader {
  private let reader: LibPNGReader

  static func check(_ structure: PNGStructure) throws(FileProblem) {
    guard structure.bitDepth == 8, [2, 6].contains(structure.imageHeader[9]), structure.frames.isEmpty else {
      throw .unsupported(.png, feature: "Apple's CgBI form of anything but a still picture in 8-bit RGB")
    }
  }

  /// Enough of an ordinary file for libpng to read its header.
  static func emptyFile(like structure: PNGStructure, in source: ByteSource) throws(FileProblem) -> ByteSource
  {
    try structure.plainFile(from: source, size: structure.imageHeader[..<8], data: [[]])
  }

  init(_ source: ByteSource, structure: PNGStructure, raster: Raster) throws(FileProblem) {
    var packed: [UInt8] = []
    var next = structure.firstData
    while let chunk = next, chunk.type == "IDAT" {
      packed += try chunk.content(in: source)
      next = chunk.end < structure.dataEnd ? try PNGChunk(in: source, at: chunk.end) : nil
    }
    // Each row of each pass has a byte more.
    guard let framed = Zlib.framed(packed, limit: raster.byteCount + 2 * raster.height + 1024) else {
      throw .damaged(.png, cause: "its image data is invalid")
    }
    let file = try structure.plainFile(from: source, size: structure.imageHeader[..<8], data: [framed])
    reader = try LibPNGReader(file, raster: raster)
  }

  func readRows(_ count: Int, into destination: UnsafeMutableRawPointer) throws {
    try reader.readRows(count, into: destination)
    let layout = reader.raster.layout
    for index in 0..<count * reader.raster.width {
      let pixel = destination.assumingMemoryBound(to: UInt8.self) + index * layout.count
      (pixel[0], pixel[2]) = (pixel[2], pixel[0])
      guard layout.hasAlpha, (1...254).contains(pixel[3]) else { continue }
      let alpha = Int(pixel[3])
      for channel in 0..<3 {
        pixel[channel] = UInt8(clamping: (Int(pixel[channel]) * 255 + alpha / 2) / alpha)
      }
    }
  }

  func finish() throws { try reader.finish() }
}
