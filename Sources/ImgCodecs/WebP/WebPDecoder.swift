import CCodecs
import ImgPixels
import ImgSystem

/// Reads WebP files through libwebp, which holds a picture whole.
struct WebPDecoder: ImageDecoder {
  let header: ImageHeader
  private let source: ByteSource
  private let fileSize: Int
  /// Nil for a still picture.
  private let frame: Int?

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    let declaredSize = try source.bytes(at: 4, count: 4).integer(at: 0, size: 4, isBigEndian: false) + 8
    let end = min(declaredSize, source.count)
    var chunks = Chunks()
    var (offset, isCut) = (12, declaredSize > source.count)
    while offset + 8 <= end {
      let head = try source.bytes(at: offset, count: 8)
      let (type, size) = (head.prefix(4).latin1Text, head.integer(at: 4, size: 4, isBigEndian: false))
      guard offset + 8 + size <= end else {
        isCut = true
        break
      }
      let isMetadata = ["ICCP", "EXIF", "XMP "].contains(type)
      if isMetadata, size > ICCProfile.sizeLimit {
        chunks.header.warn("its \(type) chunk is too large, and was ignored")
      } else {
        chunks.take(type, try source.bytes(at: offset + 8, count: isMetadata ? size : min(size, 16)))
      }
      offset += 8 + size + size & 1
    }
    if isCut {
      guard chunks.hasAllThatMatters else { throw .cutOff(.webp) }
      chunks.header.warn("it is cut off after its pixels")
    }
    fileSize = isCut ? min(offset, end) : declaredSize
    chunks.header.end = declaredSize
    guard let (width, height) = chunks.size, !chunks.header.traits.isEmpty || chunks.frameCount > 0 else {
      throw .damaged(.webp, cause: "it has no image data")
    }
    try options.check(width: width, height: height, format: .webp)
    var header = chunks.header
    (header.raster.width, header.raster.height, header.frameCount) = (
      width, height, max(1, chunks.frameCount)
    )
    if header.frameCount > 1 {
      header.timeline = Timeline(
        delays: chunks.delays, loopCount: chunks.loopCount, format: ImageFormat.webp.name)
    }
    let chosenFrame = try options.chosenFrame(of: header.frameCount, isAnimation: true)
    self.frame = chunks.frameCount > 0 ? chosenFrame : nil
    self.header = header
    self.source = source
  }

  /// Besides the file and the result, libwebp holds two canvases, or lossless pixels, or a plane of alpha.
  func readerByteCount(for part: PicturePart) -> Int {
    let raster = header.raster
    let scratch = frame != nil ? 8 : header.traits == ["lossless"] ? 4 : raster.layout.hasAlpha ? 2 : 0
    return fileSize + raster.byteCount + scratch * raster.width * raster.height
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    let raster = header.raster
    if let frame {
      return BufferedReader(pixels: try makePlayer(job).frame(at: frame), bytesPerRow: raster.bytesPerRow)
    }
    let (file, pixels) = (try wholeFile(), try ByteBuffer(count: raster.byteCount))
    UnsafeMutableRawPointer(pixels.start).prepareToFill(byteCount: pixels.count)
    return try WebPReader(file: file, pixels: pixels, raster: raster, usesThreads: job.threadCount > 1)
  }

  func makePlayer(_ job: DecodingJob) throws -> any FramePlayer {
    try WebPPlayer(file: wholeFile(), raster: header.raster)
  }

  private func wholeFile() throws(FileProblem) -> ByteBuffer {
    let file = try ByteBuffer(count: fileSize)
    guard try source.read(at: 0, count: fileSize, into: file.start) == fileSize else { throw .cutOff(.webp) }
    // libwebp refuses a file that is shorter than it says.
    (file.start + 4).update(from: [UInt8](littleEndian: fileSize - 8, size: 4), count: 4)
    return file
  }

  /// What the chunks say. libwebp could tell too, but only from the whole file in memory.
  private struct Chunks {
    var header = ImageHeader(
      raster: Raster(width: 0, height: 0, layout: .rgb, sampleType: .uint8), bitsPerSample: 8)
    var size: (width: Int, height: Int)?
    var delays: [FrameDelay] = []
    var loopCount = 0
    private var features = 0

    var frameCount: Int { delays.count }

    /// Whether a still picture is there, with any profile and any EXIF, which may hold its orientation.
    var hasAllThatMatters: Bool {
      !header.traits.isEmpty && features & 0x02 == 0 && (features & 0x08 == 0 || header.metadata.hasEXIF)
        && (features & 0x20 == 0 || header.colorTags.iccProfile != nil)
    }

    mutating func take(_ type: String, _ content: [UInt8]) {
      func integer(_ offset: Int, _ size: Int) -> Int {
        content.integer(at: offset, size: size, isBigEndian: false)
      }
      switch type {
      case "VP8X":
        size = size ?? (integer(4, 3) + 1, integer(7, 3) + 1)
        features = integer(0, 1)
        if features & 0x10 != 0 { header.raster.layout = .rgba }
      case "VP8 ":
        size = size ?? (integer(6, 2) & 0x3FFF, integer(8, 2) & 0x3FFF)
        header.traits = ["lossy"]
      case "VP8L":
        let bits = integer(1, 4)
        size = size ?? (bits & 0x3FFF + 1, (bits >> 14) & 0x3FFF + 1)
        if bits & (1 << 28) != 0 { header.raster.layout = .rgba }
        header.traits = ["lossless"]
      case "ALPH", "ANMF":
        header.raster.layout = .rgba
        if type == "ANMF" { delays.append(FrameDelay(ticks: integer(12, 3), perSecond: 1000)) }
      case "ANIM": loopCount = integer(4, 2)
      case "ICCP": header.colorTags.iccProfile = content
      case "EXIF" where !header.metadata.hasEXIF: header.metadata.setEXIF(content)
      case "XMP ": header.metadata.xmp = content
      default: break
      }
    }
  }
}

extension imgdsl_webp_pixels {
  init(_ buffer: ByteBuffer, raster: Raster) {
    self.init(
      bytes: buffer.start, width: Int32(raster.width), height: Int32(raster.height),
      has_alpha: raster.layout.hasAlpha)
  }
}
