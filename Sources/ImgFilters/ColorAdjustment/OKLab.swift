import ImgGraph

/// A colour in Björn Ottosson's OKLab, where equal steps look about equal and a line from grey keeps its hue.
struct OKLab {
  private static let toCones = Matrix3(
    [0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9], [0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6],
    [0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5])
  private static let fromRoots = Matrix3(
    [0.210_454_255_3, 0.793_617_785, -0.004_072_046_8], [1.977_998_495_1, -2.428_592_205, 0.450_593_709_9],
    [0.025_904_037_1, 0.782_771_766_2, -0.808_675_766])

  /// From 0 for black to 1 for white.
  var lightness: Scalar
  /// Towards red and towards yellow. Its length is the chroma, up to about 0.3, and its angle the hue.
  var color: Point

  init(linear light: RGB) {
    let values = Self.fromRoots * (Self.toCones * light).map { $0.signedPower(1.0 / 3) }
    (lightness, color) = (values.r, Point(values.g, values.b))
  }

  var linear: RGB {
    let roots = (Self.fromRoots.inverse ?? .identity) * RGB(lightness, color.x, color.y)
    return (Self.toCones.inverse ?? .identity) * pow(roots, 3)
  }
}

extension RGB {
  /// A linear colour moved towards the grey of its luma, just until it is from black to white. Clipping channels
  /// instead would change its hue. The range is wider where the `original` was outside it.
  func fitted(toRangeOf original: RGB) -> RGB {
    let (low, high) = (min(original.minimum, 0), max(original.maximum, 1))
    let gray = clamp(luma, low, high)
    let below: Scalar = (gray - low + 1e-9) / (max(gray - minimum, 0) + 1e-9)
    let above: Scalar = (high - gray + 1e-9) / (max(maximum - gray, 0) + 1e-9)
    return (self - gray) * min(min(below, above), 1) + gray
  }
}
