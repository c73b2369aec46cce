import ImgGraph

extension ImageGraph {
  /// At each pixel, the position in a row of colours of the nearest one that is not clear.
  func nearestIndices(in palette: ImageGraph, as form: PixelForm) -> Scalar {
    let search = NearestColor(palette: palette.extent)
    return ImageGraph(extent: extent, layout: .gray, form: form, procedure: search, inputs: [self, palette])
      .pixel(as: form).r
  }
}

extension Parameter<Bool> {
  static var perceptual: Self {
    boolean(
      "perceptual", "Whether colours are compared as sRGB-encoded values, and not as linear light.",
      default: true, key: "inputPerceptual")
  }
}

private struct NearestColor: Procedure {
  let palette: PixelRect

  var name: String { "nearest colour" }
  var fingerprint: Fingerprint { Fingerprint(name, numbers: [], rect: palette) }

  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect { input == 0 ? rect : palette }

  func compute(_ output: Planes, from inputs: [Planes]) {
    let colors = inputs[1].pixels.enumerated().filter { $0.element.w > 0 }
    let (source, width) = (inputs[0], output.rect.width)
    let step = source.layout.isGray ? 0 : source.planeStride
    withUnsafeTemporaryAllocation(of: Float.self, capacity: width) { least in
      for y in output.rect.rows {
        let (samples, indices) = (source.row(y, plane: 0), output.row(y, plane: 0))
        least.initialize(repeating: .infinity)
        indices.update(repeating: 0, count: width)
        // With the palette in the outer loop, the inner one vectorises.
        for (index, color) in colors {
          let (label, red, green, blue) = (Float(index), color.x, color.y, color.z)
          for x in 0..<width {
            let (r, g, b) = (samples[x] - red, samples[x &+ step] - green, samples[x &+ 2 &* step] - blue)
            let distance: Float = r * r + g * g + b * b
            indices[x] = distance < least[x] ? label : indices[x]
            least[x] = PixelMath.minimum(distance, least[x])
          }
        }
      }
    }
  }
}
