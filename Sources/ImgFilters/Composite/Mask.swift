import ImgGraph

extension FilterDescriptor {
  static let mask: FilterDescriptor = {
    let stencil = Parameter.image("image", "White keeps the picture. Black or transparency removes it.")
    return FilterDescriptor(
      "mask", displayName: "Mask", summary: "Cuts the picture out with another.",
      details: """
        Multiplies alpha by the mask's alpha and its sRGB-encoded luma, so a middle grey halves it. The two are \
        lined up at the top left, and what the mask does not reach becomes transparent.
        """,
      example: "mask(radial_gradient([white, white, black], radius: 55%))", scaling: .smooth,
      parameters: [stencil]
    ) { image, call in
      if call[stencil].node.isBlack {
        let hint = "white keeps the picture, so draw the mask in white"
        call.environment.warn(
          call.error(stencil, "is all black, so nothing of the picture is left", hint: hint))
      }
      let shape = call[stencil].placed(at: .aligned(.zero), in: call.frame).encoded
      return image.faded(to: clamp(shape.rgb.luma) * clamp(shape.a))
    }
  }()
}

extension Node {
  /// Whether it has no colour at any pixel, as far as can be told without computing it.
  fileprivate var isBlack: Bool {
    var node = self
    while true {
      switch node.operation {
      case .kernel(let kernel):
        return kernel.outputs.prefix(node.layout.colorCount).allSatisfy {
          kernel.instructions[$0] == .constant(0)
        }
      case .translate, .orient, .extend, .convolve, .resample, .warp: node = node.inputs[0]
      default: return false
      }
    }
  }
}

extension ImageGraph {
  /// The image with its alpha multiplied, in the form that it already has.
  func faded(to opacity: Scalar) -> ImageGraph {
    guard opacity.constant != 1 else { return self }
    return mapPixels(as: form) { form == .premultiplied ? $0 * opacity : $0.faded(to: opacity) }
  }
}
