import ImgFilters
import ImgSyntax

/// Where an expression is evaluated.
struct Context {
  var file: SourceFile
  var scope: Scope
  /// An image, known or not.
  var it: Value
  /// Set inside `map` and `warp`, and in the `def`s that they call.
  var pixel: PixelContext?

  func location(_ span: Span) -> SourceLocation { SourceLocation(file, span) }

  func with(it image: Value) -> Context { Context(file: file, scope: scope, it: image, pixel: pixel) }
}

/// The picture whose pixels a `map` or `warp` goes over.
final class PixelContext {
  /// Nil if it is not known.
  let image: ImageGraph?
  let form: PixelForm
  /// Reading an image once lets its channels share their conversion.
  private var reads: [Fingerprint: Pixel] = [:]

  init(image: ImageGraph?, form: PixelForm) {
    self.image = image
    self.form = form
  }

  /// The red, green, blue and alpha of an image at the pixel. An unknown image gives values that merely vary.
  func channels(of value: Value) -> [Magnitude] {
    guard case .image(let other) = value, let frame = image?.extent else {
      return Array(repeating: .varying(Point.current.x), count: 4)
    }
    // Two pictures that sit like files line up at the top left. Any others have been placed on purpose.
    let areFiles = [frame, other.extent].allSatisfy { $0.minX == 0 && $0.maxY == 0 && !$0.isInfinite }
    let pixel =
      reads[other.fingerprint]
      ?? other.translated(x: 0, y: areFiles ? frame.minY - other.extent.minY : 0).pixel(as: form)
    reads[other.fingerprint] = pixel
    return pixel.components.map(Magnitude.varying)
  }

  var alpha: Magnitude { channels(of: image.map(Value.image) ?? .unknown(.image))[3] }
}
