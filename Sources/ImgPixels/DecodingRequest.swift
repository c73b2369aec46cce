/// What is wanted of a picture, so that its decoder can do less work or draw at the right size.
package struct DecodingRequest: Hashable, Sendable {
  /// In the picture's pixels, from its top left corner.
  package let region: PixelRect
  /// The width and height that the region is going to be scaled to.
  package let size: SIMD2<Double>

  package init(region: PixelRect, size: SIMD2<Double>) {
    self.region = region
    self.size = size
  }

  /// How many of the picture's pixels make one that is wanted, across and down.
  package var pixelSize: SIMD2<Double> { SIMD2(Double(region.width), Double(region.height)) / size }
}

/// The pixels that a decoder really gives, and where they lie in the picture.
package struct PicturePart: Hashable, Sendable {
  package let width: Int
  package let height: Int
  /// Its top left corner, in the picture's pixels.
  package let origin: SIMD2<Double>
  /// How many of the picture's pixels make one of these, across and down.
  package let pixelSize: SIMD2<Double>

  package init(width: Int, height: Int, origin: SIMD2<Double> = .zero, pixelSize: SIMD2<Double> = .one) {
    self.width = width
    self.height = height
    self.origin = origin
    self.pixelSize = pixelSize
  }

  /// All of its own pixels, from its top left corner.
  package var whole: PixelRect { PixelRect(x: 0, y: 0, width: width, height: height) }
}
