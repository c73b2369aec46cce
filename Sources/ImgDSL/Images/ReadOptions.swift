import ImgCodecs
import ImgPixels
import ImgSystem

/// How to read a picture.
public struct ReadOptions: Hashable, Sendable {
  /// The most pixels that the picture may have. It also holds for the sizes that filters and recipes ask for,
  /// and for the files that they load.
  public var maximumPixels: Int
  /// The frame of an animation or the page of a TIFF, from 0. Without it, an ``Image`` refuses a file that has
  /// several, and an ``Animation`` has all the frames.
  public var frame: Int?
  /// Whether a warning about the picture, or about one that a recipe loads, is an error of the kind
  /// ``ImageError/Kind/unreadableInput``. Damage that only decoding finds fails the render, which replaces no file.
  public var isStrict: Bool = false

  /// Makes options. By default, pictures may have up to 1,000 megapixels.
  public init(maximumPixels: Int = 1_000_000_000, frame: Int? = nil) {
    self.maximumPixels = maximumPixels
    self.frame = frame
  }

  package var fileOptions: ImageFile.Options {
    var options = ImageFile.Options(maxPixels: maximumPixels, frame: frame)
    options.isStrict = isStrict
    return options
  }

  func check(
    width: Int, height: Int, of subject: String, kind: ImageError.Kind,
    remedy: (Int) -> Remedy = Remedy.raisePixelLimit
  ) throws(ImageError) {
    let size = "\(subject) is \(width) x \(height) pixels"
    guard min(width, height) > 0 else { throw ImageError(kind, "\(size), which is empty") }
    guard max(width, height) <= Raster.maximumSide else {
      throw ImageError(kind, "\(size), and the longest side allowed is \(Raster.maximumSide)")
    }
    guard width * height <= maximumPixels else {
      throw ImageError(
        kind, "\(size), and the limit is \(maximumPixels) in all", remedy: remedy(maximumPixels))
    }
  }
}
