import ImgPixels

/// Pixels in memory: sRGB-encoded, with straight alpha, interleaved, in rows from the top without padding.
public struct Bitmap: Equatable, Sendable {
  /// The channels of each pixel, in order.
  public enum Channels: CaseIterable, Sendable {
    /// Grey alone.
    case gray
    /// Grey, then alpha.
    case grayAlpha
    /// Red, green and blue.
    case rgb
    /// Red, green, blue and alpha.
    case rgba

    var layout: ChannelLayout {
      ChannelLayout(
        isGray: self == .gray || self == .grayAlpha, hasAlpha: self == .grayAlpha || self == .rgba)
    }
  }

  /// The width in pixels.
  public let width: Int
  /// The height in pixels.
  public let height: Int
  /// The channels of each pixel.
  public let channels: Channels
  /// How each channel is stored.
  public let depth: Depth
  /// The samples, in the machine's byte order.
  public let bytes: [UInt8]

  /// The distance from one row to the next.
  public var bytesPerRow: Int { raster.bytesPerRow }

  package var raster: Raster {
    Raster(width: width, height: height, layout: channels.layout, sampleType: depth.sampleType)
  }

  /// Wraps samples, of which there must be exactly enough.
  public init(width: Int, height: Int, channels: Channels = .rgba, depth: Depth = .uint8, bytes: [UInt8])
    throws(ImageError)
  {
    try ReadOptions(maximumPixels: .max).check(
      width: width, height: height, of: "the bitmap", kind: .invalidArgument)
    self.width = width
    self.height = height
    self.channels = channels
    self.depth = depth
    self.bytes = bytes
    guard bytes.count == raster.byteCount else {
      throw ImageError(.invalidArgument, "the bitmap needs \(raster.byteCount) bytes, not \(bytes.count)")
    }
  }
}

/// How one channel of one pixel is stored. The raw value is its number of bits.
public enum Depth: Int, CaseIterable, Sendable {
  /// From 0 to 255.
  case uint8 = 8
  /// From 0 to 65,535.
  case uint16 = 16
  /// From 0 to 1, and beyond for colours outside the gamut. TIFF, JPEG XL and OpenEXR have it.
  case float32 = 32

  /// A depth that has no case, such as AVIF's 10, is written from 16 bits.
  package init(holding bits: Int) { self = Depth(rawValue: bits) ?? .uint16 }

  package var sampleType: SampleType { self == .uint8 ? .uint8 : self == .uint16 ? .uint16 : .float32 }
}
