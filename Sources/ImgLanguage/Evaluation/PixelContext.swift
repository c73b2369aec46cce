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
  private var readsNeighbors = false
  private(set) var imagesRead: [ImageGraph] = []
  /// Reading an image once lets its channels share their conversion.
  private var reads: [Fingerprint: Pixel] = [:]
  /// The pictures that `sample` reads at whole offsets: in the formula's form, lined up, and continued.
  private var continued: [Fingerprint: ImageGraph] = [:]

  init(image: ImageGraph?, form: PixelForm, scale: Double = 1) {
    self.image = image
    self.form = form
    self.scale = scale
  }

  /// A pattern that is drawn from the position can be as fine as a pixel.
  /// A formula that samples may find detail as fine, so it too needs the full size.
  var scaling: ScaleBehavior { readsPosition && isAbrupt ? .harsh : readsNeighbors ? .fullSize : .smooth }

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

  /// A picture at a position that is measured from the top left of `frame`. Nil if the formula's picture is unknown.
  ///
  /// - Returns: With the channels, the warp that they come from, unless the position is a whole offset from the pixel.
  func sample(_ other: ImageGraph, from frame: PixelRect, at position: Point, edges: EdgeMode) -> (
    channels: [Magnitude]?, warped: ImageGraph?
  ) {
    guard let target = image?.extent else { return (nil, nil) }
    readsNeighbors = true
    func whole(_ coordinate: Scalar, _ axis: Axis, start: Int) -> Int? {
      coordinate.offset(along: axis).flatMap { abs($0) < 4e6 ? Int(exactly: $0 + Double(start)) : nil }
    }
    guard !target.isInfinite, let x = whole(position.x, .horizontal, start: target.minX),
      let y = whole(position.y, .vertical, start: target.minY)
    else {
      let warped = other.warped(
        extent: target, edges: edges, from: position + Point(Scalar(frame.minX), Scalar(frame.minY)))
      imagesRead.append(other)
      return (warped.pixel(as: form).components.map(Magnitude.varying), warped)
    }
    var key = other.fingerprint
    key.combine(edges.rawValue)
    if continued[key] == nil {
      imagesRead.append(other)
      continued[key] = other.converted(to: form).translated(
        x: target.minX - frame.minX, y: target.minY - frame.minY
      )
      .extended(edges)
    }
    return (continued[key]?.pixel(as: form, x: x, y: y).components.map(Magnitude.varying), nil)
  }

  var alpha: Magnitude { channels(of: image)[3] }
}
