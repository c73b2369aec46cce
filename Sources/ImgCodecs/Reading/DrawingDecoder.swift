import ImgPixels

/// A decoder whose file holds shapes and not pixels, so that a job may name any part at any scale.
protocol DrawingDecoder: ImageDecoder {
  /// The size that the file states, which the header has in whole pixels.
  var exactSize: SIMD2<Double> { get }

  /// Whether the part is within the pixel limit and the decoder's own.
  func canDraw(_ part: PicturePart) -> Bool
}

extension DecodedSource {
  var drawing: Drawing? {
    guard let decoder = decoder as? any DrawingDecoder else { return nil }
    return Drawing(exactSize: part == decoder.wholePicture ? decoder.exactSize : nil) { wanted in
      var rows = self
      rows.part = PicturePart(
        width: wanted.width, height: wanted.height, origin: part.origin + wanted.origin * part.pixelSize,
        pixelSize: wanted.pixelSize * part.pixelSize)
      return decoder.canDraw(rows.part) ? rows : nil
    }
  }
}
