import CCodecs
import ImgPixels
import ImgSystem

/// Develops camera raw and DNG files through LibRaw, as shot and in linear light.
///
/// The samples stay in the camera's own colours, so that no gamut clips them. White is where the colour that white
/// balance raises least reaches the sensor's maximum, and the others go on above it.
struct RawDecoder: ImageDecoder {
  private(set) var header: ImageHeader
  private let source: ByteSource
  /// The picture, within what LibRaw develops.
  private let crop: PixelRect
  private let sensorArea: Int
  private let canHalve: Bool
  /// The largest sample, as a multiple of the one for white.
  private let headroom: Double

  init(_ source: ByteSource, options: ImageFile.Options) throws(FileProblem) {
    _ = try options.chosenFrame(of: 1)
    let container = try RawContainer(source)
    if try container.isCutOff() { throw .cutOff(.raw) }
    let handle: RawHandle
    do { handle = try RawHandle(source) } catch {
      throw container.directories?.isIncomplete == true ? .cutOff(.raw) : error
    }
    defer { withExtendedLifetime(handle) {} }
    let facts = try handle.facts()
    guard [1, 3, 4].contains(facts.colors) else {
      throw .unsupported(.raw, feature: "\(facts.colors) colours")
    }
    let dng = facts.is_dng ? container.directories : nil
    let whole = PixelRect(x: 0, y: 0, width: Int(facts.width), height: Int(facts.height))
    let stated =
      dng?.defaultCrop?.offset(x: -Int(facts.left), y: -Int(facts.top)).intersection(whole) ?? .empty
    crop = facts.is_on_sensor_grid && !stated.isEmpty ? stated : whole
    try options.check(width: crop.width, height: crop.height, format: .raw)
    sensorArea = max(Int(facts.sensor_width) * Int(facts.sensor_height), whole.area)
    // All of the sensor is unpacked, however little the crop keeps.
    if sensorArea / 2 > options.maxPixels {
      throw .tooManyPixels(
        width: Int(facts.sensor_width), height: Int(facts.sensor_height), limit: options.maxPixels)
    }
    self.source = source
    canHalve = facts.is_bayer && facts.is_on_sensor_grid && facts.colors == 3

    let balance = SIMD3(facts.balance.0, facts.balance.1 == 0 ? 1 : facts.balance.1, facts.balance.2)
    headroom = facts.colors == 3 ? balance.max() / balance.min() : 1
    guard (1...256).contains(headroom) else {
      throw .damaged(.raw, cause: "its white balance makes no sense")
    }
    let layout: ChannelLayout = facts.colors == 1 ? .gray : .rgb
    header = ImageHeader(
      raster: Raster(width: crop.width, height: crop.height, layout: layout, sampleType: .uint16),
      bitsPerSample: (8...16).contains(facts.bits) ? Int(facts.bits) : 16,
      traits: facts.is_dng ? ["DNG"] : [],
      metadata: try container.metadata(with: facts))
    let matrix = facts.colors == 3 ? try Self.toLinearSRGB(facts) : nil
    header.sceneLight = SceneLight(
      toLinearSRGB: matrix, fullScale: headroom * exp2(dng?.baselineExposure ?? 0))
    if matrix == .identity, !facts.is_dng {
      header.warn("LibRaw does not know its camera's colours, so they may be dull")
    }
    if facts.colors > 1, !facts.has_camera_balance {
      header.warn("it states no white balance, so daylight's is used")
    }
  }

  private static func toLinearSRGB(_ facts: imgdsl_raw_facts) throws(FileProblem) -> Matrix3 {
    let values = withUnsafeBytes(of: facts.to_srgb) { Array($0.bindMemory(to: Double.self)) }
    let matrix = Matrix3(SIMD3(values[0..<3]), SIMD3(values[3..<6]), SIMD3(values[6..<9]))
    guard values.allSatisfy({ abs($0) < 100 }), matrix.inverse != nil else {
      throw .damaged(.raw, cause: "its colour matrix makes no sense")
    }
    return matrix
  }

  /// Making one pixel of each four of the mosaic needs no demosaicing. It moves red and blue by half a sensor pixel,
  /// so at least another halving is left to hide that.
  func part(for request: DecodingRequest) -> PicturePart {
    guard canHalve, request.pixelSize.min() >= 4 else { return wholePicture }
    return PicturePart(
      width: halvedCrop.width, height: halvedCrop.height,
      origin: [-Double(crop.minX & 1), -Double(crop.minY & 1)],
      pixelSize: [2, 2])
  }

  private var halvedCrop: PixelRect {
    PixelRect(minX: crop.minX / 2, minY: crop.minY / 2, maxX: (crop.maxX + 1) / 2, maxY: (crop.maxY + 1) / 2)
  }

  /// The file, the sensor's samples, of which a pixel has one or four, and four for each developed pixel.
  func readerByteCount(for part: PicturePart) -> Int {
    source.count + sensorArea * ((canHalve ? 2 : 8) + (part == wholePicture ? 8 : 2))
  }

  func makeReader(_ job: DecodingJob) throws -> any RowReader {
    try RawContainer(source).checkTiles()
    let isHalfSize = job.part != wholePicture
    return try RawReader(
      RawHandle(source), isHalfSize: isHalfSize, crop: isHalfSize ? halvedCrop : crop,
      layout: header.raster.layout,
      headroom: headroom)
  }
}
