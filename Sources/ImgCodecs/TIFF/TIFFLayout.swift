import CCodecs
import ImgPixels

/// How a TIFF page stores its pixels, and the rows that they become.
struct TIFFLayout: Equatable, Sendable {
  enum Model: Equatable {
    case gray, invertedGray, rgb, cmyk
    /// Red, green and blue for each index.
    case palette([UInt16])
    /// L*a*b* relative to D50. ICC's form stores a* and b* with an offset, and TIFF's own with a sign.
    case lab(isICC: Bool)
    /// YCbCr and LogLuv, which libtiff converts.
    case other
  }

  let raster: Raster
  let model: Model
  let bits: Int
  let isFloat: Bool
  let isSigned: Bool
  /// Which of a pixel's samples is alpha, if it has that.
  let alphaSample: Int
  let samplesPerPixel: Int
  let isPremultiplied: Bool
  let isPlanar: Bool
  let isTiled: Bool
  let blockWidth: Int
  let blockHeight: Int
  let blockRowSize: Int
  /// Whether the file's bytes are the samples, with no decoding but their byte order.
  let isRaw: Bool
  /// Whether the page cannot be decoded a row at a time.
  let needsBands: Bool

  /// - Parameter namesExtraSamples: Whether the file has that tag. libtiff makes one up where it is missing.
  init(_ page: imgdsl_tiff_page, namesExtraSamples: Bool, options: ImageFile.Options) throws(FileProblem) {
    func require(_ condition: Bool, else feature: @autoclosure () -> String) throws(FileProblem) {
      if !condition { throw .unsupported(.tiff, feature: feature()) }
    }
    let (width, height) = (Int(page.width), Int(page.height))
    try options.check(width: width, height: height, format: .tiff)
    try require(page.has_codec, else: "compression \(page.compression)")
    (bits, samplesPerPixel, isFloat) = (Int(page.bits), Int(page.samples), page.sample_format == 3)
    (isPlanar, isTiled) = (page.is_planar, page.is_tiled)
    (blockWidth, blockRowSize) = (Int(page.block_width), page.block_row_size)
    blockHeight = min(Int(page.block_height), height)
    isRaw = page.compression == 1 && page.fill_order == 1
    isSigned = page.sample_format == 2
    needsBands = isTiled || isPlanar || page.compression == 34661  // JBIG
    model = try Self.model(of: page)

    let isLab = [8, 9].contains(page.photometric)
    let colorCount =
      model == .cmyk ? 4 : model == .rgb || (model == .other || isLab) && samplesPerPixel > 2 ? 3 : 1
    try require((colorCount...16).contains(samplesPerPixel), else: "\(samplesPerPixel) samples to a pixel")
    // A fourth sample of RGB is taken for alpha unless the file says what it is.
    alphaSample = colorCount + (page.alpha_kind == 0 ? 0 : Int(page.alpha_index))
    let hasAlpha =
      samplesPerPixel > alphaSample && page.alpha_kind != 0
      || model == .rgb && samplesPerPixel == 4 && !namesExtraSamples
    isPremultiplied = hasAlpha && page.alpha_kind == 1
    guard blockWidth > 0, blockHeight > 0, blockWidth <= max(2 * width, 1 << 14),
      page.block_height <= max(2 * height, 1 << 14) || !isTiled,
      model == .other || blockRowSize == (blockWidth * bits * (isPlanar ? 1 : samplesPerPixel) + 7) / 8
    else { throw .damaged(.tiff, cause: "its strips or tiles have an impossible size") }
    if model == .other {
      try require(!hasAlpha, else: "YCbCr or LogLuv with alpha")
    } else {
      try require(page.sample_format < 5, else: "complex samples")
      try require(!isLab || bits >= 8, else: "\(bits)-bit L*a*b*")
      let isKnown =
        isFloat ? [16, 32, 64].contains(bits) && model != .cmyk : (1...16).contains(bits) || bits == 32
      try require(isKnown, else: "\(bits)-bit \(isFloat ? "floating-point " : "")samples")
    }
    let isGray = model == .gray || model == .invertedGray || isLab && colorCount == 1
    raster = Raster(
      width: width, height: height,
      layout: ChannelLayout(isGray: isGray, hasAlpha: hasAlpha),
      sampleType: model == .other ? .uint8 : isFloat ? .float32 : bits > 8 ? .uint16 : .uint8)
  }

  /// CMYK keeps its four inks, where the raster has three colours.
  var channelCount: Int { raster.layout.count + (model == .cmyk ? 1 : 0) }
  var bytesPerPixel: Int { channelCount * raster.sampleType.byteCount }
  var bytesPerRow: Int { raster.width * bytesPerPixel }

  /// Whether decoded rows need no conversion.
  var matchesRaster: Bool {
    [.gray, .rgb, .cmyk].contains(model) && !isPremultiplied && !isPlanar && !isSigned
      && samplesPerPixel == channelCount && bits == 8 * raster.sampleType.byteCount
  }

  private static func model(of page: imgdsl_tiff_page) throws(FileProblem) -> Model {
    switch page.photometric {
    case 0: return .invertedGray
    case 1: return .gray
    case 2: return .rgb
    case 3:
      guard let red = page.palette_red, let green = page.palette_green, let blue = page.palette_blue,
        page.bits <= 16, ![2, 3].contains(page.sample_format)
      else { throw .damaged(.tiff, cause: "its palette is missing") }
      let colors = (0..<1 << Int(page.bits)).flatMap { [red[$0], green[$0], blue[$0]] }
      // Old programs wrote 8-bit values here.
      return .palette(colors.allSatisfy { $0 < 256 } ? colors.map { $0 * 257 } : colors)
    case 5 where page.ink_set == 1: return .cmyk
    case 8, 9: return .lab(isICC: page.photometric == 9)
    case 6, 32844, 32845: return .other
    case 32803, 34892: throw .unsupported(.tiff, feature: "a sensor's raw data on a later page")
    default: throw .unsupported(.tiff, feature: "photometric interpretation \(page.photometric)")
    }
  }
}
