import Foundation
import ImgCodecs
import ImgDSL
import ImgFilters

/// An immutable description of a picture, with y running up. A ``CIContext`` computes its pixels.
public final class CIImage: Hashable, Sendable, CustomStringConvertible {
  /// Why it is empty, if a filter failed on the way to it. Everything that is made from it has the same error.
  public let lastError: CoreImageError?
  /// The colour space of a picture as it was read. Nil for a filter's result.
  public let colorSpace: CGColorSpace?
  /// The file that it was read from. Nil for a filter's result.
  public let url: URL?
  /// The pixels that it was made from with ``init(cgImage:options:)``, and otherwise nil.
  public let cgImage: CGImage?

  let image: Image
  /// The turn that its file asks for, and that it has not had.
  let orientation: Orientation

  init(
    _ image: Image, orientation: Orientation = .upright, colorSpace: CGColorSpace? = nil, url: URL? = nil,
    cgImage: CGImage? = nil, error: CoreImageError? = nil
  ) {
    self.cgImage = cgImage
    (self.image, self.orientation, self.colorSpace, self.url, lastError) = (
      image, orientation, colorSpace, url, error
    )
  }

  convenience init(error: CoreImageError?) {
    self.init(Image(.empty, origin: .init(extent: .empty)), error: error)
  }

  private convenience init(copying other: CIImage) {
    self.init(other.image, colorSpace: other.colorSpace, error: other.lastError)
  }

  private convenience init(_ file: ImageFile, at url: URL?, options: [CIImageOption: Any]?) {
    let isUpright = options?[.applyOrientationProperty].flatMap(number) ?? 0 != 0
    self.init(
      Image(file, at: url?.path ?? "", options: ReadOptions(), isUpright: isUpright),
      orientation: isUpright ? .upright : file.orientation,
      colorSpace: file.colorProfile == .sRGB
        ? .standard : CGColorSpace(name: nil, profile: file.colorProfile), url: url)
  }

  /// Makes an empty image.
  public convenience init() { self.init(error: nil) }

  /// Opens a picture file in any format that imgdsl reads, or the first frame of one. Nil if it cannot.
  ///
  /// As in Core Image, it is turned upright only with ``CIImageOption/applyOrientationProperty``.
  public convenience init?(contentsOf url: URL, options: [CIImageOption: Any]? = nil) {
    guard url.isFileURL, let file = try? ImageFile(path: url.path, options: ReadOptions(frame: 0).fileOptions)
    else {
      return nil
    }
    self.init(file, at: url, options: options)
  }

  /// Reads the bytes of a picture file, as ``init(contentsOf:options:)`` does.
  public convenience init?(data: Data, options: [CIImageOption: Any]? = nil) {
    guard let file = try? ImageFile(bytes: Array(data), options: ReadOptions(frame: 0).fileOptions) else {
      return nil
    }
    self.init(file, at: nil, options: options)
  }

  /// Makes an infinite image of one colour.
  public convenience init(color: CIColor) {
    self.init(
      copying: CIImage().applyingFilter("CIConstantColorGenerator", parameters: [kCIInputColorKey: color]))
  }

  /// Takes rendered pixels.
  public convenience init(cgImage image: CGImage, options: [CIImageOption: Any]? = nil) {
    self.init(image.bitmap, in: image.colorSpace ?? .standard, cgImage: image)
  }

  /// Takes premultiplied pixels from memory, in rows from the top. Without a colour space they are linear light.
  public convenience init(
    bitmapData data: Data, bytesPerRow: Int, size: CGSize, format: CIFormat, colorSpace: CGColorSpace?
  ) {
    let (width, height) = (Int(saturating: Double(size.width)), Int(saturating: Double(size.height)))
    let rowLength = width * format.layout.bytesPerPixel
    let bitmap = data.withUnsafeBytes { bytes -> Bitmap? in
      guard let start = bytes.baseAddress, min(width, height) > 0, bytesPerRow >= rowLength,
        bytes.count >= rowLength,
        (bytes.count - rowLength) / bytesPerRow >= height - 1
      else { return nil }
      return try? format.layout.bitmap(at: start, width: width, height: height, bytesPerRow: bytesPerRow)
    }
    guard let bitmap else {
      let rows = "\(height) rows of \(width) pixels, \(bytesPerRow) bytes apart"
      self.init(error: CoreImageError("\(data.count) bytes are not \(rows)"))
      return
    }
    self.init(bitmap, in: colorSpace ?? CGColorSpace(name: CGColorSpace.linearSRGB, profile: .linearSRGB))
  }

  private convenience init(_ bitmap: Bitmap, in space: CGColorSpace, cgImage: CGImage? = nil) {
    let graph = ImageGraph(
      rows: MemorySource(raster: bitmap.raster, bytes: bitmap.bytes), colorSpace: space.profile.space)
    self.init(Image(graph, origin: .init(extent: graph.extent)), colorSpace: space, cgImage: cgImage)
  }

  /// An image with no pixels.
  public static func empty() -> CIImage { CIImage() }

  /// Infinite black.
  public static var black: CIImage { CIImage(color: .black) }
  /// Infinite white.
  public static var white: CIImage { CIImage(color: .white) }
  /// Infinite grey.
  public static var gray: CIImage { CIImage(color: .gray) }
  /// Infinite red.
  public static var red: CIImage { CIImage(color: .red) }
  /// Infinite green.
  public static var green: CIImage { CIImage(color: .green) }
  /// Infinite blue.
  public static var blue: CIImage { CIImage(color: .blue) }
  /// Infinite cyan.
  public static var cyan: CIImage { CIImage(color: .cyan) }
  /// Infinite magenta.
  public static var magenta: CIImage { CIImage(color: .magenta) }
  /// Infinite yellow.
  public static var yellow: CIImage { CIImage(color: .yellow) }
  /// Infinite transparency.
  public static var clear: CIImage { CIImage(color: .clear) }

  /// Where it has pixels. That may be `CGRect.infinite`, and for an empty image it is `CGRect.null`.
  public var extent: CGRect {
    let pixels = image.graph.extent
    if pixels.isEmpty || pixels.isInfinite { return pixels.isEmpty ? .null : .infinite }
    return CGRect(x: pixels.minX, y: -pixels.maxY, width: pixels.width, height: pixels.height)
  }

  /// Its size, and the EXIF orientation that is still to be applied.
  public var properties: [String: Any] {
    [
      kCGImagePropertyPixelWidth: NSNumber(value: image.width),
      kCGImagePropertyPixelHeight: NSNumber(value: image.height),
      kCGImagePropertyOrientation: NSNumber(value: orientation.rawValue),
    ]
  }

  /// Its extent, or its error.
  public var description: String {
    "<CIImage \(lastError?.description ?? CIVector(cgRect: extent).description)>"
  }

  /// This image itself, since it cannot change.
  public func copy() -> Any { self }

  /// Whether both are the same object.
  public static func == (first: CIImage, second: CIImage) -> Bool { first === second }

  /// Hashes its identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
