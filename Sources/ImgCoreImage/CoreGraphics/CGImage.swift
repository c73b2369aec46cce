import Foundation
import ImgDSL

/// Rendered pixels, in rows from the top. ``CIContext/createCGImage(_:from:)`` makes them.
public final class CGImage: Sendable {
  /// What its numbers mean.
  public let colorSpace: CGColorSpace?

  /// With straight alpha, so that nothing is lost on the way back into a `CIImage`.
  let bitmap: Bitmap
  private let format: CIFormat

  init(_ bitmap: Bitmap, format: CIFormat, colorSpace: CGColorSpace) {
    (self.bitmap, self.format, self.colorSpace) = (bitmap, format, colorSpace)
  }

  /// The width in pixels.
  public var width: Int { bitmap.width }
  /// The height in pixels.
  public var height: Int { bitmap.height }
  /// The bits in one channel of a pixel.
  public var bitsPerComponent: Int { format.layout.depth.rawValue }
  /// The bits in a pixel.
  public var bitsPerPixel: Int { 8 * format.layout.bytesPerPixel }
  /// The distance from one row to the next.
  public var bytesPerRow: Int { width * format.layout.bytesPerPixel }

  /// Its samples, premultiplied by alpha, in the format that it was made with.
  public var dataProvider: CGDataProvider? {
    var data = Data(count: bytesPerRow * height)
    data.withUnsafeMutableBytes { bytes in
      if let start = bytes.baseAddress { format.layout.store(bitmap, at: start, bytesPerRow: bytesPerRow) }
    }
    return CGDataProvider(data: data)
  }
}

/// The bytes of a ``CGImage``.
public final class CGDataProvider: Sendable {
  /// The bytes.
  public let data: Data?

  init(data: Data) { self.data = data }
}

/// How a picture is stored, as EXIF numbers it.
public enum CGImagePropertyOrientation: UInt32, Sendable {
  /// Upright.
  case up = 1
  /// Mirrored from left to right.
  case upMirrored
  /// Upside down.
  case down
  /// Mirrored from top to bottom.
  case downMirrored
  /// With rows and columns exchanged.
  case leftMirrored
  /// It needs a quarter turn clockwise.
  case right
  /// With rows and columns exchanged, and upside down.
  case rightMirrored
  /// It needs a quarter turn anticlockwise.
  case left
}
