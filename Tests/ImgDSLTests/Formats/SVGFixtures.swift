import ImgDSL

@testable import ImgCodecs

/// A document with the given content and attributes of its root.
func svg(_ content: String = "", _ root: String = "width='10' height='10'") -> [UInt8] {
  let namespaces = "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
  return Array("<svg \(namespaces) \(root)>\(content)</svg>".utf8)
}

func gzipped(_ bytes: [UInt8]) throws -> [UInt8] {
  var checksum = UInt32.max
  for byte in bytes {
    checksum ^= UInt32(byte)
    for _ in 0..<8 { checksum = checksum >> 1 ^ (checksum & 1 == 0 ? 0 : 0xEDB8_8320) }
  }
  let header: [UInt8] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3]
  let deflated = Array(try Zlib.compress(bytes).dropFirst(2).dropLast(4))
  return header + deflated + [UInt8](littleEndian: Int(~checksum), bytes.count, size: 4)
}

func rendered(_ file: [UInt8], _ recipe: String = "", options: ReadOptions = ReadOptions()) throws -> Bitmap {
  try RenderContext().render(Image(encoded: file, options: options).applying(Recipe(recipe)))
}

/// Why a file cannot be rendered, or nothing if it can.
func refusal(of file: [UInt8], options: ReadOptions = ReadOptions()) -> String {
  do { _ = try rendered(file, options: options) } catch {
    return (error as? ImageError)?.message ?? "\(error)"
  }
  return ""
}

extension Bitmap {
  /// A pixel of 8-bit RGBA.
  subscript(x: Int, y: Int) -> [UInt8] { Array(bytes[(4 * (y * width + x))...].prefix(4)) }

  func largestDifference(from other: Bitmap) -> Int {
    guard width == other.width, height == other.height else { return .max }
    return zip(bytes, other.bytes).reduce(0) { max($0, abs(Int($1.0) - Int($1.1))) }
  }
}
