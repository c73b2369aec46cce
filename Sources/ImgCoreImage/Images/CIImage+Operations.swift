import Foundation
import ImgDSL
import ImgFilters

extension CIImage {
  /// This image through a filter. If that fails, the result is empty and has a ``lastError``.
  public func applyingFilter(_ filterName: String, parameters: [String: Any] = [:]) -> CIImage {
    guard lastError == nil else { return self }
    do {
      let filter = CIFilter(try BuiltIn(named: filterName))
      if filter.inputKeys.contains(kCIInputImageKey) { filter.setValue(self, forKey: kCIInputImageKey) }
      filter.setValuesForKeys(parameters)
      return filter.outputImage ?? CIImage(error: filter.lastError)
    } catch {
      return CIImage(error: error)
    }
  }

  /// The part within a rectangle.
  public func cropped(to rect: CGRect) -> CIImage {
    applyingFilter("CICrop", parameters: ["inputRectangle": CIVector(cgRect: rect)])
  }

  /// This image in front of another.
  public func composited(over destination: CIImage) -> CIImage {
    applyingFilter("CISourceOverCompositing", parameters: [kCIInputBackgroundImageKey: destination])
  }

  /// This image moved, scaled, turned or skewed.
  public func transformed(by matrix: CGAffineTransform) -> CIImage {
    applyingFilter("CIAffineTransform", parameters: [kCIInputTransformKey: matrix])
  }

  /// The same as ``transformed(by:)``, which always antialiases what it shrinks.
  public func transformed(by matrix: CGAffineTransform, highQualityDownsample: Bool) -> CIImage {
    transformed(by: matrix)
  }

  /// An infinite image that repeats this one's edge pixels.
  public func clampedToExtent() -> CIImage { changing { $0.extended(.clamp) } }

  /// An infinite image that repeats the edge pixels of a rectangle.
  public func clamped(to rect: CGRect) -> CIImage {
    applyingFilter("CIClamp", parameters: [kCIInputExtentKey: CIVector(cgRect: rect)])
  }

  /// This image blurred. Its extent grows by three sigmas a side.
  public func applyingGaussianBlur(sigma: Double) -> CIImage {
    applyingFilter("CIGaussianBlur", parameters: [kCIInputRadiusKey: sigma])
  }

  /// This image made upright, if it is stored in the given way. A finite result starts at the origin.
  public func oriented(_ orientation: CGImagePropertyOrientation) -> CIImage {
    oriented(forExifOrientation: Int32(orientation.rawValue))
  }

  /// The same as ``oriented(_:)``, by EXIF's number from 1 to 8. Any other changes nothing.
  public func oriented(forExifOrientation orientation: Int32) -> CIImage {
    guard let turn = Orientation(rawValue: Int(orientation)), turn != .upright, lastError == nil else {
      return self
    }
    let turned = image.graph.oriented(turn)
    return CIImage(image.derived(turned.extent.isInfinite ? turned : turned.movedToOrigin()))
  }

  /// The transform that does what ``oriented(_:)`` does.
  public func orientationTransform(for orientation: CGImagePropertyOrientation) -> CGAffineTransform {
    orientationTransform(forExifOrientation: Int32(orientation.rawValue))
  }

  /// The transform that does what ``oriented(forExifOrientation:)`` does.
  public func orientationTransform(forExifOrientation orientation: Int32) -> CGAffineTransform {
    guard let turn = Orientation(rawValue: Int(orientation)), turn != .upright else { return .identity }
    let (x, y): (CGFloat, CGFloat) = (turn.mirrorsX ? -1 : 1, turn.mirrorsY ? -1 : 1)
    // With y up, exchanging rows and columns mirrors in the other diagonal.
    let linear = turn.swapsAxes ? CGAffineTransform(0, -y, -x, 0, 0, 0) : CGAffineTransform(scaleX: x, y: y)
    guard !extent.isInfinite, !extent.isNull else { return linear }
    let corner = extent.applying(linear).origin
    return linear.concatenating(CGAffineTransform(translationX: -corner.x, y: -corner.y))
  }

  /// This image with its colours multiplied by alpha once more.
  public func premultiplyingAlpha() -> CIImage {
    changing { $0.mapPixels(as: .premultiplied) { Pixel($0.rgb * $0.a, alpha: $0.a) } }
  }

  /// This image with its colours divided by alpha.
  public func unpremultiplyingAlpha() -> CIImage {
    changing { $0.mapPixels(as: .premultiplied) { Pixel($0.rgb / max($0.a, 1e-6), alpha: $0.a) } }
  }

  /// The same pixels, which a transform then enlarges as sharp squares.
  public func samplingNearest() -> CIImage { applyingFilter("CISampleNearest") }

  /// The same pixels, which a transform then interpolates.
  public func samplingLinear() -> CIImage {
    changing { graph in
      var smooth = graph
      smooth.samplesNearest = false
      return smooth
    }
  }

  /// The part within a rectangle, made opaque. What was transparent becomes black.
  public func settingAlphaOne(in extent: CGRect) -> CIImage { composited(over: .black).cropped(to: extent) }

  /// This image itself, since the context chooses what to keep.
  public func insertingIntermediate(cache: Bool = true) -> CIImage { self }

  private func changing(_ change: (ImageGraph) -> ImageGraph) -> CIImage {
    image.graph.extent.isEmpty ? self : CIImage(image.derived(change(image.graph)), orientation: orientation)
  }
}
