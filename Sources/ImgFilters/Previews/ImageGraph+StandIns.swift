import ImgGraph

extension ImageGraph {
  /// Noise, for trying steps when there is no picture. No step can be simplified away on it.
  package static func standIn(width: Int, height: Int, hasAlpha: Bool = true, seed: Int = 0) -> ImageGraph {
    let noise = (0..<4).map { $0 < 3 || hasAlpha ? Scalar.random(at: .current, seed: Scalar($0 + seed)) : 1 }
    return ImageGraph(extent: PixelRect(width: width, height: height), linear: Pixel(components: noise))
  }
}
