import ImgPixels

/// The part of a stored HEIC or AVIF picture that is shown, and which way up.
struct HEIFFraming {
  static let propertyTypes: Set<String> = ["irot", "imir", "clap"]

  let storedSize: PixelRect
  /// In stored pixels.
  private(set) var crop: PixelRect
  private var (swapsAxes, mirrorsX, mirrorsY) = (false, false, false)

  init(width: Int, height: Int) {
    storedSize = PixelRect(x: 0, y: 0, width: width, height: height)
    crop = storedSize
  }

  /// Applies a HEIC item's properties, in their order.
  init(width: Int, height: Int, properties: [(type: String, content: [UInt8])]) throws(FileProblem) {
    self.init(width: width, height: height)
    for (type, content) in properties {
      switch type {
      case "irot": turnAnticlockwise(quarters: content.integer(at: 0, size: 1))
      case "imir": mirror(mode: content.integer(at: 0, size: 1))
      case "clap":
        let numbers = (0..<8).map { Int32(truncatingIfNeeded: content.integer(at: 4 * $0, size: 4)) }
        try crop(toAperture: numbers, format: .heic)
      default: break
      }
    }
  }

  var orientation: Orientation {
    Orientation.allCases.first { ($0.swapsAxes, $0.mirrorsX, $0.mirrorsY) == (swapsAxes, mirrorsX, mirrorsY) }
      ?? .upright
  }

  mutating func turnAnticlockwise(quarters: Int) {
    for _ in 0..<quarters & 3 { (swapsAxes, mirrorsX, mirrorsY) = (!swapsAxes, mirrorsY, !mirrorsX) }
  }

  /// The mode 0 exchanges top and bottom, and 1 left and right.
  mutating func mirror(mode: Int) {
    if mode & 1 == 0 { mirrorsY.toggle() } else { mirrorsX.toggle() }
  }

  /// Crops to a clean aperture: the fractions of a width, a height, and how far its centre is from the picture's.
  mutating func crop(toAperture numbers: [Int32], format: ImageFormat) throws(FileProblem) {
    let values = stride(from: 0, to: 8, by: 2).map { Double(numbers[$0]) / Double(numbers[$0 + 1]) }
    guard values.allSatisfy({ abs($0) < 1e7 }) else { throw .damaged(format, cause: "its crop is invalid") }
    var size = SIMD2(values[0], values[1]).rounded(.toNearestOrAwayFromZero)
    var shift = SIMD2(mirrorsX ? -values[2] : values[2], mirrorsY ? -values[3] : values[3])
    if swapsAxes { (size, shift) = ([size.y, size.x], [shift.y, shift.x]) }
    let corner = (shift + (SIMD2(Double(crop.width), Double(crop.height)) - size) / 2).rounded(.down)
    crop = crop.intersection(
      PixelRect(
        x: crop.minX + Int(corner.x), y: crop.minY + Int(corner.y), width: max(Int(size.x), 0),
        height: max(Int(size.y), 0)))
    if crop.isEmpty { throw .damaged(format, cause: "its crop lies outside the picture") }
  }
}

extension ImageHeader {
  /// Whether averaging stored values is a fair start to a thumbnail. Transparent pixels would bleed, and highlights dim.
  var allowsAveraging: Bool { !raster.layout.hasAlpha && !colorTags.isHighDynamicRange }
}
