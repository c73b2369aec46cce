import CCodecs
import ImgSystem

/// Reads a part through the library's RGBA interface, which gives halves and opens files only by name.
final class EXRRGBAReader: EXRRowSource {
  private let width: Int
  /// For each of a pixel's samples, its place among red, green, blue and alpha.
  private let places: [Int]
  private let halves: ByteBuffer
  private let handle: OpaquePointer

  init(_ copy: EXRPlainCopy, source: ByteSource) throws(FileProblem) {
    let (part, layout) = (copy.part, copy.layer.layout)
    let grayName = copy.layer.colors[0].map { part.channels[$0].suffix } ?? ""
    places = (layout.isGray ? [["G": 1, "B": 2][grayName] ?? 0] : [0, 1, 2]) + (layout.hasAlpha ? [3] : [])
    width = part.data.x.count
    halves = try ByteBuffer(count: 8 * width, zeroed: true)
    guard imgdsl_exr_rgba_is_available() else { throw .notBuiltIn(.exr) }
    let descriptor = imgdsl_exr_create_memory_file()
    guard descriptor >= 0 else { throw .unreadable(SystemError()) }
    let file = FileDescriptor(rawValue: descriptor)
    defer { withExtendedLifetime(file) {} }
    try copy.write(from: source) { (bytes) throws(FileProblem) in
      try ByteSource.reading { try file.write(bytes) }
    }
    let path = "/proc/self/fd/\(descriptor)"
    guard access(path, R_OK) == 0 else {
      throw .unsupported(.exr, feature: "DWA or chroma, unless /proc is mounted")
    }
    guard let handle = imgdsl_exr_rgba_open(path, halves.start, Int32(width)) else {
      throw .damaged(.exr, cause: "its header is invalid")
    }
    self.handle = handle
  }

  deinit { imgdsl_exr_rgba_close(handle) }

  func read(row: Int, into samples: UnsafeMutablePointer<Float>) throws(FileProblem) {
    try ImageFormat.exr.check(imgdsl_exr_rgba_read_row(handle, Int32(row)))
    let (stored, values) = (halves.bytes.assumingMemoryBound(to: UInt16.self), EXRChunkReader.halves)
    for (sample, place) in places.enumerated() {
      for x in 0..<width { samples[x * places.count + sample] = values[Int(stored[4 * x + place])] }
    }
  }
}
