import ImgPixels

/// Turns a bitmap's stored rows into samples, through its palette or its masks.
struct DIBPixels: Sendable {
  /// One channel's bits in a pixel.
  private struct Field: Sendable {
    let shift: Int
    let bitCount: Int
    /// The sample for each value of the bits.
    var levels: [UInt16] = []

    /// Keeps the top 16 bits of a wider field. Nil if the mask has gaps.
    init?(mask: Int) {
      let lowest = mask == 0 ? 0 : mask.trailingZeroBitCount
      guard (mask >> lowest + 1).nonzeroBitCount == 1 else { return nil }
      bitCount = min(mask.nonzeroBitCount, 16)
      shift = lowest + mask.nonzeroBitCount - bitCount
    }
  }

  let layout: ChannelLayout
  let sampleType: SampleType
  let bitsPerSample: Int
  private let header: DIBHeader
  /// The samples of each entry, in ``layout``.
  private let palette: [UInt8]
  private let fields: [Field]

  /// - Parameters:
  ///   - pixelStart: Where the palette ends at the latest.
  ///   - alphaMask: Zero if the pixels are opaque.
  ///   - allowsGray: Whether a palette of greys gives a grey picture.
  init(_ header: DIBHeader, source: ByteSource, pixelStart: Int, alphaMask: Int, allowsGray: Bool)
    throws(FileProblem)
  {
    self.header = header
    guard !header.hasPalette else {
      let colors = try Self.colors(of: header, source: source, pixelStart: pixelStart)
      let isGray = allowsGray && colors.allSatisfy { $0[0] == $0[1] && $0[1] == $0[2] }
      palette = isGray ? colors.map { $0[0] } : Array(colors.joined())
      (layout, sampleType, bitsPerSample, fields) = (isGray ? .gray : .rgb, .uint8, header.bitsPerPixel, [])
      return
    }
    let masks = header.colorMasks + (alphaMask == 0 ? [] : [alphaMask])
    var fields = masks.compactMap(Field.init)
    let union = masks.reduce(0, |)
    guard fields.count == masks.count, union != alphaMask, union >> header.bitsPerPixel == 0 else {
      throw .damaged(header.format, cause: "its colour masks make no sense")
    }
    bitsPerSample = fields.map(\.bitCount).max() ?? 8
    let white = bitsPerSample > 8 ? 65_535 : 255
    for index in fields.indices {
      let top = 1 << fields[index].bitCount - 1
      fields[index].levels = (0...top).map { UInt16(($0 * white + top / 2) / max(top, 1)) }
    }
    (layout, sampleType) = (alphaMask == 0 ? .rgb : .rgba, bitsPerSample > 8 ? .uint16 : .uint8)
    (palette, self.fields) = ([], fields)
  }

  private static func colors(of header: DIBHeader, source: ByteSource, pixelStart: Int) throws(FileProblem)
    -> [[UInt8]]
  {
    let size = header.paletteEntrySize
    let count = min(header.paletteCount, 1 << header.bitsPerPixel, (pixelStart - header.end) / size)
    guard count > 0 else { throw .damaged(header.format, cause: "it has no palette") }
    let stored = try source.bytes(at: header.end, count: count * size)
    guard stored.count == count * size else { throw .cutOff(header.format) }
    return stride(from: 0, to: stored.count, by: size).map { [stored[$0 + 2], stored[$0 + 1], stored[$0]] }
  }

  /// Whether any pixel has a bit of `mask` set. Bytes that are merely unused are usually all zero.
  static func uses(_ mask: Int, in rows: StoredRows, of header: DIBHeader, source: ByteSource)
    throws(FileProblem) -> Bool
  {
    let (row, size) = (try ByteBuffer(count: rows.length + 4, zeroed: true), header.bitsPerPixel / 8)
    for y in 0..<rows.count {
      try rows.read(y, from: source, format: header.format, into: row.start)
      for x in 0..<header.width where word(at: row.start + x * size) & mask != 0 { return true }
    }
    return false
  }

  private static func word(at bytes: UnsafeRawPointer) -> Int {
    Int(UInt32(littleEndian: bytes.loadUnaligned(as: UInt32.self)))
  }

  func rowMaker(for rows: StoredRows, in source: ByteSource) throws(FileProblem) -> RowByRowReader.RowMaker {
    // A pixel is loaded as four bytes, whatever its size.
    let stored = try ByteBuffer(count: rows.length + 4, zeroed: true)
    let isPlain =
      bitsPerSample == 8 && fields.map(\.shift) == Array([16, 8, 0, 24].prefix(fields.count))
      && fields.allSatisfy { $0.bitCount == 8 }
    return { y, row in
      try rows.read(y, from: source, format: header.format, into: stored.start)
      if header.hasPalette {
        try lookUp(stored.start, bitsPerIndex: header.bitsPerPixel, into: row)
      } else if isPlain {
        Self.swapRedAndBlue(
          from: stored.start, step: header.bitsPerPixel / 8, to: row, layout: layout, count: header.width)
      } else {
        unpackFields(stored.start, into: row)
      }
    }
  }

  /// Copies pixels of 8-bit samples that lie `step` bytes apart, between BGR and RGB.
  static func swapRedAndBlue(
    from source: UnsafeRawPointer, step: Int, to destination: UnsafeMutableRawPointer, layout: ChannelLayout,
    count: Int
  ) {
    var (old, new) = (
      source.assumingMemoryBound(to: UInt8.self), destination.assumingMemoryBound(to: UInt8.self)
    )
    let (size, hasAlpha, end) = (layout.count, layout.hasAlpha, old + count * step)
    while old != end {
      (new[0], new[1], new[2]) = (old[2], old[1], old[0])
      if hasAlpha { new[3] = old[3] }
      (old, new) = (old + step, new + size)
    }
  }

  func lookUp(_ indices: UnsafePointer<UInt8>, bitsPerIndex bits: Int, into row: UnsafeMutableRawPointer)
    throws(FileProblem)
  {
    let (samples, size, mask) = (row.assumingMemoryBound(to: UInt8.self), layout.count, 1 << bits - 1)
    for x in 0..<header.width {
      let position = x * bits
      let entry = size * (Int(indices[position >> 3]) >> (8 - bits - position & 7) & mask)
      guard entry < palette.count else {
        throw .damaged(header.format, cause: "a pixel's colour is not in its palette")
      }
      for channel in 0..<size { samples[x * size + channel] = palette[entry + channel] }
    }
  }

  private func unpackFields(_ stored: UnsafePointer<UInt8>, into row: UnsafeMutableRawPointer) {
    let (size, channelCount) = (header.bitsPerPixel / 8, fields.count)
    for (channel, field) in fields.enumerated() {
      for x in 0..<header.width {
        let level = field.levels[Self.word(at: stored + x * size) >> field.shift & (field.levels.count - 1)]
        let index = x * channelCount + channel
        if sampleType == .uint8 {
          row.storeBytes(of: UInt8(truncatingIfNeeded: level), toByteOffset: index, as: UInt8.self)
        } else {
          row.storeBytes(of: level, toByteOffset: 2 * index, as: UInt16.self)
        }
      }
    }
  }
}
