import Foundation
import ImgCodecs
import ImgDSL
import ImgFilters

extension CIContext {
  /// The bytes of a PNG file of the image's extent. Nil if that fails, and ``lastError`` says why.
  public func pngRepresentation(
    of image: CIImage, format: CIFormat, colorSpace: CGColorSpace,
    options: [CIImageRepresentationOption: Any] = [:]
  ) -> Data? {
    try? Data(write(image, as: .png, to: .memory, format: format, space: colorSpace, options: options))
  }

  /// Writes a PNG file of the image's extent. An existing file is replaced only once the new one is whole.
  public func writePNGRepresentation(
    of image: CIImage, to url: URL, format: CIFormat, colorSpace: CGColorSpace,
    options: [CIImageRepresentationOption: Any] = [:]
  ) throws {
    try write(image, as: .png, to: .init(url), format: format, space: colorSpace, options: options)
  }

  /// The bytes of a JPEG file of the image's extent. Nil if that fails, and ``lastError`` says why.
  public func jpegRepresentation(
    of image: CIImage, colorSpace: CGColorSpace, options: [CIImageRepresentationOption: Any] = [:]
  ) -> Data? {
    try? Data(write(image, as: .jpeg, to: .memory, format: .RGBA8, space: colorSpace, options: options))
  }

  /// Writes a JPEG file of the image's extent. An existing file is replaced only once the new one is whole.
  public func writeJPEGRepresentation(
    of image: CIImage, to url: URL, colorSpace: CGColorSpace,
    options: [CIImageRepresentationOption: Any] = [:]
  ) throws {
    try write(image, as: .jpeg, to: .init(url), format: .RGBA8, space: colorSpace, options: options)
  }

  /// The bytes of a TIFF file of the image's extent. Nil if that fails, and ``lastError`` says why.
  public func tiffRepresentation(
    of image: CIImage, format: CIFormat, colorSpace: CGColorSpace,
    options: [CIImageRepresentationOption: Any] = [:]
  ) -> Data? {
    try? Data(write(image, as: .tiff, to: .memory, format: format, space: colorSpace, options: options))
  }

  /// Writes a TIFF file of the image's extent. An existing file is replaced only once the new one is whole.
  public func writeTIFFRepresentation(
    of image: CIImage, to url: URL, format: CIFormat, colorSpace: CGColorSpace,
    options: [CIImageRepresentationOption: Any] = [:]
  ) throws {
    try write(image, as: .tiff, to: .init(url), format: format, space: colorSpace, options: options)
  }

  @discardableResult
  private func write(
    _ image: CIImage, as codec: ImageFormat, to destination: ImageWriter.Destination, format: CIFormat,
    space: CGColorSpace, options: [CIImageRepresentationOption: Any]
  ) throws(CoreImageError) -> [UInt8] {
    let quality = options[kCGImageDestinationLossyCompressionQuality].flatMap(number)
    let settings = WriteOptions(
      quality: quality.map { Int(saturating: 100 * $0).clamped(to: 1...100) }, depth: format.layout.depth)
    return try rendering(image, in: image.extent) { (part) throws(ImageError) in
      // Core Image would write the file's orientation again. Turning the pixels looks the same.
      var graph = part.graph.oriented(image.orientation)
      if format.layout.isGray || space.numberOfComponents == 1 {
        graph = graph.mapColors(as: .encoded) { RGB(gray: $0.luma) }
      }
      let origin = Image.Origin(
        extent: graph.extent, colorProfile: space.profile, metadata: part.origin.metadata)
      let output = Output(Image(graph, origin: origin), to: Target(destination: destination, format: codec))
      return try context.write([output], options: settings).writers[0].bytes
    }
  }
}

extension ImageWriter.Destination {
  fileprivate init(_ url: URL) throws(CoreImageError) {
    guard url.isFileURL else {
      throw CoreImageError("only a file's URL can be written to, and \(url) is none")
    }
    self = .path(url.path)
  }
}
