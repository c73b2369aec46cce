/// Expands RLE4 and RLE8 data.
struct BMPRunLengths {
  /// One byte a pixel, with the rows in the file's order. A pixel that the runs skip has the first colour.
  let indices: ByteBuffer
  private let header: DIBHeader
  private let cursor: ByteCursor
  private var x = 0
  private var y = 0

  init(_ source: ByteSource, at offset: Int, header: DIBHeader, warn: (String) throws -> Void) throws {
    self.header = header
    indices = try ByteBuffer(count: header.width * header.height, zeroed: true)
    cursor = try ByteCursor(source, at: offset, format: .bmp)
    try expand(fileSize: source.count, warn: warn)
  }

  private mutating func expand(fileSize: Int, warn: (String) throws -> Void) throws {
    while true {
      let isComplete = y >= header.height || y == header.height - 1 && x >= header.width
      if isComplete, cursor.offset + 2 > fileSize { return try warn("its runs have no end mark") }
      switch (Int(try cursor.next()), try cursor.next()) {
      case (0, 0): (x, y) = (0, y + 1)
      case (0, 1): return
      case (0, 2): (x, y) = (x + Int(try cursor.next()), y + Int(try cursor.next()))
      case (0, let count): try copy(Int(count))
      case (let count, let pair): try put(count, from: pair)
      }
    }
  }

  private mutating func copy(_ count: Int) throws(FileProblem) {
    let (perByte, start) = (8 / header.bitsPerPixel, cursor.offset)
    for done in stride(from: 0, to: count, by: perByte) {
      try put(min(perByte, count - done), from: cursor.next())
    }
    if !(cursor.offset - start).isMultiple(of: 2) { cursor.skip() }
  }

  /// With four bits a pixel, the byte's halves take turns.
  private mutating func put(_ count: Int, from byte: UInt8) throws(FileProblem) {
    // ImageMagick encodes the padding that a row would have without compression.
    let alignment = 32 / header.bitsPerPixel
    guard y < header.height, x + count <= (header.width + alignment - 1) / alignment * alignment else {
      throw .damaged(.bmp, cause: "a run of pixels leaves the picture")
    }
    let (even, odd) = header.bitsPerPixel == 4 ? (byte >> 4, byte & 15) : (byte, byte)
    for step in 0..<max(0, min(count, header.width - x)) {
      indices.start[y * header.width + x + step] = step & 1 == 0 ? even : odd
    }
    x += count
  }
}
