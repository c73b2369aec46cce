import ImgFilters

/// The picture whose pixels a `map` or `warp` goes over, and what its formula has done so far.
final class PixelContext {
  /// Nil if it is not known.
  let image: ImageGraph?
  let form: PixelForm
  /// Below 1 when the picture is a miniature. `x` and `y` keep their full-size values.
  let scale: Double
  var readsPosition = false
  /// Whether something that differs from pixel to pixel has been rounded, wrapped or chosen by.
  var isAbrupt = false
  private(set) var imagesRead: [ImageGraph] = []
  /// Reading an image once lets its channels share their conversion.
  private var reads: [Fingerprint: Pixel] = [:]

  init(image: ImageGraph?, form: PixelForm, scale: Double = 1) {
    self.image = image
    self.form = form
    self.scale = scale
  }

  /// A pattern that is drawn from the position can be as fine as a pixel.
  var scaling: ScaleBehavior { readsPosition && isAbrupt ? .harsh : .smooth }

  /// The red, green, blue and alpha of an image at the pixel. An unknown image gives values that merely vary.
  func channels(of other: ImageGraph?) -> [Magnitude] {
    guard let other, let frame = image?.extent else {
      return Array(repeating: .varying(Point.current.x), count: 4)
    }
    if let pixel = reads[other.fingerprint] { return pixel.components.map(Magnitude.varying) }
    // Two pictures that sit like files line up at the top left. Any others have been placed on purpose.
    let areFiles = [frame, other.extent].allSatisfy { $0.minX == 0 && $0.maxY == 0 && !$0.isInfinite }
    let pixel = other.translated(x: 0, y: areFiles ? frame.minY - other.extent.minY : 0).pixel(as: form)
    reads[other.fingerprint] = pixel
    imagesRead.append(other)
    return pixel.components.map(Magnitude.varying)
  }

  var alpha: Magnitude { channels(of: image)[3] }
}
