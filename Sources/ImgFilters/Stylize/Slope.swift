import ImgGraph

/// Weights that measure how fast a grey image gets lighter.
struct Slope {
  /// Sobel's weights over 4, so that a step from 0 to 1 measures 1.
  static let sobel = Slope(rightHalf: [[0.5, 0.25]])
  /// Fitted to Core Image's output.
  static let gabor = Slope(rightHalf: [[0.618, 0.185, 0.011], [0.047, 0.017, 0.004]])

  /// The columns right of the pixel, each from the pixel's row outwards. The left half has the opposite sign.
  let rightHalf: [[Double]]

  /// The rise to the right and downwards, of the image's premultiplied red.
  func of(_ gray: ImageGraph) -> Point {
    var taps: [Stencil.Tap] = []
    for (index, column) in rightHalf.enumerated() {
      for y in 1 - column.count..<column.count {
        taps += [1, -1].map { Stencil.Tap(x: $0 * (index + 1), y: y, weight: Double($0) * column[abs(y)]) }
      }
    }
    let turned = taps.map { Stencil.Tap(x: $0.y, y: $0.x, weight: $0.weight) }
    return Point(components: [taps, turned].map { Stencil(taps: $0).sum(of: gray, edges: .clamp).r })
  }
}

extension ImageGraph {
  /// An opaque grey image that holds one number a pixel, which blurs and taps read back unchanged.
  init(extent: PixelRect, field: Scalar) {
    self.init(extent: extent, premultiplied: Pixel(RGB(gray: field)))
  }

  /// The number that a field holds at the pixel being computed.
  var field: Scalar { premultiplied.r }

  /// How light each pixel looks over black, as a field.
  var lightness: ImageGraph { ImageGraph(extent: extent, field: encoded.rgb.luma * encoded.a) }
}

extension RGB {
  /// With Rec. 601's weights, which some of Core Image's filters apply to linear light.
  var videoLuma: Scalar { dot(RGB(0.299, 0.587, 0.114)) }
}
