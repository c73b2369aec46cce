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
  /// Whether it has no colour at any pixel, as far as a look at its last few steps can tell.
  fileprivate var isBlack: Bool {
    var visits = 200
    return (0..<layout.colorCount).allSatisfy { isZero(plane: $0, visits: &visits) }
  }

  private func isZero(plane: Int, visits: inout Int) -> Bool {
    visits -= 1
    guard visits > 0 else { return false }
    switch operation {
    case .kernel(let kernel): return isZero(kernel.outputs[plane], of: kernel, visits: &visits)
    case .translate, .orient, .extend, .convolve, .warp:
      return inputs[0].layout == layout && inputs[0].isZero(plane: plane, visits: &visits)
    default: return false
    }
  }

  private func isZero(_ instruction: Int, of kernel: Kernel, visits: inout Int) -> Bool {
    visits -= 1
    guard visits > 0 else { return false }
    func zero(_ operand: Int) -> Bool { isZero(operand, of: kernel, visits: &visits) }
    switch kernel.instructions[instruction] {
    case .constant(let bits): return bits == 0
    case .tap(let tap): return inputs[tap.input].isZero(plane: tap.plane, visits: &visits)
    case .operation(.multiply, let a, let b, _): return zero(a) || zero(b)
    case .operation(.select, _, let a, let b), .operation(.add, let a, let b, _): return zero(a) && zero(b)
    case .operation(.divide, let a, _, _), .operation(.encode, let a, _, _), .operation(.decode, let a, _, _):
      return zero(a)
    default: return false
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
