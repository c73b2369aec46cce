import ImgSystem
import TestSupport

@testable import ImgCodecs

/// A bitmap's header. `extra` follows the first version's fields, and zeros fill it up to `size`.
func makeDIBHeader(
  width: Int, height: Int, bits: Int, compression: Int = 0, colorCount: Int = 0, size: Int = 40,
  extra: [Int] = []
) -> [UInt8] {
  var bytes = [UInt8](littleEndian: size, width, height, size: 4) + [UInt8](littleEndian: 1, bits, size: 2)
  bytes += [UInt8](littleEndian: compression, 0, 0, 0, colorCount, 0, size: 4)
  bytes += extra.flatMap { [UInt8](littleEndian: $0, size: 4) }
  return bytes + [UInt8](repeating: 0, count: max(0, size - bytes.count))
}

func makeBMP(_ header: [UInt8], palette: [UInt8] = [], pixels: [UInt8]) -> [UInt8] {
  let start = 14 + header.count + palette.count
  let fileHeader = "BM".latin1 + [UInt8](littleEndian: start + pixels.count, 0, start, size: 4)
  return fileHeader + header + palette + pixels
}

/// An icon whose directory calls every picture 16 x 16.
func makeIcon(_ pictures: [[UInt8]]) -> [UInt8] {
  var (bytes, offset) = ([UInt8](littleEndian: 0, 1, pictures.count, size: 2), 6 + 16 * pictures.count)
  for picture in pictures {
    bytes += [16, 16, 0, 0, 1, 0, 32, 0]
    bytes += [UInt8](littleEndian: picture.count, offset, size: 4)
    offset += picture.count
  }
  return bytes + pictures.joined()
}

/// A file from Tests/Formats, which another program wrote.
func savedElsewhere(_ name: String) throws -> [UInt8] {
  try FileDescriptor(path: "\(Repository.root)/Tests/Formats/\(name)").readToEnd(limit: 1 << 20)
}

/// Decodes copies of a file that are cut short or have bytes changed. Each must give a picture or a `FileError`.
///
/// - Returns: How many were refused.
func refusalsAmongMutations(of file: [UInt8], count: Int = 300) throws -> Int {
  var (random, refusals) = (SeededGenerator(seed: file.count), 0)
  for round in 0..<count {
    var bytes = file
    for _ in 0...round % 3 {
      let extreme: UInt8? = [0, 1, 0x7F, 0x80, 0xFF].randomElement(using: &random)
      let byte = round.isMultiple(of: 2) ? extreme ?? 0 : UInt8.random(in: 0...255, using: &random)
      bytes[Int.random(in: bytes.indices, using: &random)] = byte
    }
    if round.isMultiple(of: 5) { bytes.removeLast(Int.random(in: bytes.indices, using: &random)) }
    do {
      _ = try Picture(decoding: bytes, options: .init(maxPixels: 2000, frame: 0))
    } catch is FileError {
      refusals += 1
    }
  }
  return refusals
}
