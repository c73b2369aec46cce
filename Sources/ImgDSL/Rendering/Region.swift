import ImgPixels
import ImgSystem

/// A rectangle of whole pixels, measured right and down from an image's top left corner.
public struct Region: Hashable, Sendable {
  /// The left edge.
  public var x: Int
  /// The top edge.
  public var y: Int
  /// The number of columns.
  public var width: Int
  /// The number of rows.
  public var height: Int

  /// Makes a region. It may reach outside the image, where pixels are transparent.
  public init(x: Int, y: Int, width: Int, height: Int) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }
}

extension Image {
  /// The part of the graph to render: `region`, or else the whole picture.
  func rectangle(for region: Region?, maximumPixels: Int) throws(ImageError) -> PixelRect {
    let limit = ReadOptions(maximumPixels: maximumPixels)
    guard let region else {
      guard !bounds.isEmpty else {
        throw ImageError(.renderFailed, "the result is empty", hint: "does a crop lie outside the picture?")
      }
      try limit.check(
        width: width, height: height, of: "the result", kind: .renderFailed,
        remedy: Remedy.raiseRenderPixelLimit)
      return bounds
    }
    try limit.check(
      width: region.width, height: region.height, of: "the region", kind: .invalidArgument,
      remedy: Remedy.raiseRenderPixelLimit)
    guard max(region.x.magnitude, region.y.magnitude) <= Raster.maximumSide else {
      throw ImageError(
        .invalidArgument, "the region starts more than \(Raster.maximumSide) pixels from the image")
    }
    let rectangle = PixelRect(
      x: bounds.minX + region.x, y: bounds.minY + region.y, width: region.width, height: region.height)
    guard !rectangle.isInfinite, !rectangle.isEmpty else {
      throw ImageError(.invalidArgument, "the region lies too far from the origin")
    }
    return rectangle
  }
}
