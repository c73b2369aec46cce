import ImgPixels

/// What the blocks of a GIF file say. Finding that out decodes no pixels.
struct GIFStructure: Sendable {
  static let frameLimit: Int = Timeline.frameLimit
  /// XMP is not cut into blocks. These bytes follow it, so that a reader who takes it for blocks finds their end.
  static let xmpTrailer: [UInt8] = [1] + (0...255).reversed() + [0]
  static let xmpIdentifier: String = "XMP DataXMP"

  /// As in browsers, it grows to hold the first frame, and later frames are cut to it.
  private(set) var screen: PixelRect
  /// There is at least one.
  private(set) var frames: [GIFFrame] = []
  /// With the tags, the warnings and the end of the file, but no raster.
  private(set) var header = ImageHeader(
    raster: Raster(width: 0, height: 0, layout: .rgb, sampleType: .uint8), bitsPerSample: 8)
  /// How many times it plays, if it says. 0 is for ever.
  private(set) var loopCount: Int?
  let palette: Range<Int>?

  init(_ source: ByteSource) throws(FileProblem) {
    var cursor = GIFCursor(source)
    _ = try cursor.bytes(6)
    screen = PixelRect(x: 0, y: 0, width: try cursor.number(), height: try cursor.number())
    palette = cursor.skipPalette(flags: try cursor.bytes(3)[0])
    try readBlocks(&cursor, of: source)
    guard let first = frames.first else { throw .damaged(.gif, cause: "it has no image data") }
    screen = PixelRect(
      x: 0, y: 0, width: max(screen.width, first.area.maxX), height: max(screen.height, first.area.maxY))
  }

  /// Whether any frame may be shown with transparent pixels.
  var hasAlpha: Bool {
    !frames[0].hides(screen) || frames.count > 1 && frames[0].control.disposal == .restore
      || frames.dropLast().contains { $0.control.disposal == .clear }
  }

  private mutating func readBlocks(_ cursor: inout GIFCursor, of source: ByteSource) throws(FileProblem) {
    var control: GIFFrame.Control?
    while !cursor.isAtEnd {
      switch try cursor.byte() {
      case UInt8(ascii: ","):
        try readFrame(&cursor, control: control ?? GIFFrame.Control())
        control = nil
      case UInt8(ascii: "!"):
        control = try readExtension(&cursor, of: source) ?? control
      case UInt8(ascii: ";"):
        header.end = cursor.offset
        return
      case 0:
        header.warn("it has stray bytes between its blocks")
      default:
        // Browsers stop here too. Unless a trailer comes last, nothing suggests that frames are lost.
        let isWhole = try source.bytes(at: source.count - 2, count: 2) == [0, UInt8(ascii: ";")]
        if frames.isEmpty || control != nil || isWhole {
          throw .damaged(.gif, cause: "a block is of no known kind")
        }
        return header.warn("it has stray bytes in place of its trailer")
      }
    }
    if frames.isEmpty || control != nil { throw .cutOff(.gif) }
    header.warn(
      frames.count == 1
        ? "it is cut off after its pixels"
        : "it is cut off after frame \(frames.count - 1), so later frames may be missing")
  }

  private mutating func readFrame(_ cursor: inout GIFCursor, control: GIFFrame.Control) throws(FileProblem) {
    guard frames.count < Self.frameLimit else {
      throw .unsupported(.gif, feature: "more than \(Self.frameLimit) frames")
    }
    let offset = cursor.offset - 1
    let area = PixelRect(
      x: try cursor.number(), y: try cursor.number(), width: try cursor.number(), height: try cursor.number())
    let flags = try cursor.byte()
    let own = cursor.skipPalette(flags: flags)
    let codeSize = try cursor.byte()
    guard codeSize <= 8 else { throw .damaged(.gif, cause: "its image data is invalid") }
    try cursor.skipBlocks()
    frames.append(
      GIFFrame(
        offset: offset, end: cursor.offset, area: area, isInterlaced: flags & 0x40 != 0,
        palette: own ?? palette, control: control
      ))
  }

  /// Returns what it says of the next frame, if anything.
  private mutating func readExtension(_ cursor: inout GIFCursor, of source: ByteSource) throws(FileProblem)
    -> GIFFrame.Control?
  {
    let label = try cursor.byte()
    if label == 0xF9 { return try GIFFrame.Control(cursor.joinBlocks(limit: 255) ?? []) }
    let start = cursor.offset
    let name = label == 0xFF ? try cursor.bytes(Int(cursor.byte())) : nil
    if name?.isEmpty == true { return nil }
    if name?.has("ICCRGBG1012") == true, header.colorTags.iccProfile == nil {
      header.colorTags.iccProfile = try cursor.joinBlocks(limit: ICCProfile.sizeLimit)
      if header.colorTags.iccProfile == nil {
        header.warn("its colour profile is too large, and was ignored")
      }
      return nil
    }
    if name == GIFBlocks.loopIdentifier.latin1 || name == "ANIMEXTS1.0".latin1 {
      let block = try source.bytes(at: cursor.offset, count: 4)
      // It counts the plays after the first.
      let repeats = block.unsigned(at: 2, size: 2)
      if block.count == 4, block[0] >= 3, block[1] & 7 == 1 { loopCount = repeats == 0 ? 0 : repeats + 1 }
    }
    do { try cursor.skipBlocks() } catch {
      // Nothing of the picture is lost with a comment or the like that follows it.
      guard error == .cutOff(.gif), !frames.isEmpty else { throw error }
      return nil
    }
    if name == Self.xmpIdentifier.latin1, header.metadata.xmp == nil {
      let count = cursor.offset - (start + 12) - Self.xmpTrailer.count
      if (1...ICCProfile.sizeLimit).contains(count) {
        header.metadata.xmp = try source.bytes(at: start + 12, count: count)
      } else {
        header.warn("its XMP data is damaged or too large, and was ignored")
      }
    }
    return nil
  }
}
