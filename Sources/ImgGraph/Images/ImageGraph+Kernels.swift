extension ImageGraph {
  /// An image whose every pixel is given by an expression.
  package init(extent: PixelRect, pixel: Pixel, form: PixelForm) {
    self.init(node: Lowering.node(for: pixel, over: extent), form: form, extent: extent)
  }

  package init(extent: PixelRect, premultiplied pixel: Pixel) {
    self.init(extent: extent, pixel: pixel, form: .premultiplied)
  }

  package init(extent: PixelRect, linear pixel: Pixel) {
    self.init(extent: extent, pixel: pixel, form: .linear)
  }

  package init(extent: PixelRect, encoded pixel: Pixel) {
    self.init(extent: extent, pixel: pixel, form: .encoded)
  }

  /// This image at the pixel being computed, or some whole pixels right of and below it.
  package func pixel(as form: PixelForm, x: Int = 0, y: Int = 0) -> Pixel {
    let read = ImageRead(image: self, form: form, offsetX: x, offsetY: y)
    return Pixel(components: (0..<4).map { Scalar(.read(read, channel: $0)) })
  }

  package var premultiplied: Pixel { pixel(as: .premultiplied) }
  package var linear: Pixel { pixel(as: .linear) }
  package var encoded: Pixel { pixel(as: .encoded) }

  /// Changes each pixel by itself.
  package func mapPixels(as form: PixelForm, _ transform: (Pixel) -> Pixel) -> ImageGraph {
    ImageGraph(extent: extent, pixel: transform(pixel(as: form)), form: form)
  }

  /// Changes each colour by itself, as linear or encoded values, and keeps alpha.
  package func mapColors(as form: PixelForm, _ transform: (RGB) -> RGB) -> ImageGraph {
    mapPixels(as: form) { Pixel(transform($0.rgb), alpha: $0.a) }
  }

  /// This image on top of another, in linear light.
  package func composited(over background: ImageGraph) -> ImageGraph {
    ImageGraph(
      extent: extent.union(background.extent), premultiplied: premultiplied.over(background.premultiplied))
  }

  /// Whether each pixel depends on nothing but the colour of the same pixel of `input`, as a LUT's does.
  package func isColorFunction(of input: ImageGraph) -> Bool {
    var seen = Set([input.node, input.stored?.node].compactMap { $0?.fingerprint })
    return Node.sorted([node], seen: &seen).allSatisfy { node in
      guard case .kernel(let kernel) = node.operation else { return false }
      return kernel.isColorFunction
    }
  }
}
