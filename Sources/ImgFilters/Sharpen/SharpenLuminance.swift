import ImgGraph

extension FilterDescriptor {
  static let sharpen: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "How much detail to add. Below 0 it softens.", default: 0.8, identity: 0, limits: -100...100,
      slider: 0...3, key: "inputSharpness")
    let radius = Parameter.length(
      "radius", "The size of the detail to strengthen.", default: 1.69, identity: 0, slider: 0...20,
      key: "inputRadius")
    return FilterDescriptor(
      "sharpen", coreImage: "CISharpenLuminance", displayName: "Sharpen luminance",
      summary: "Sharpens light and dark, without fringes of colour.",
      details: """
        Adds `amount * (Y - blur(Y))` to each channel, where Y is the luminance. The blur's sigma is 0.65 of the \
        radius, which is fitted to Core Image's output. With `ringing: limited`, a pixel keeps at least \
        `1 / (1 + 3 * amount)` of its luminance.
        """,
      example: "sharpen(1.5)", scaling: .smooth, parameters: [amount, radius, Parameter.ringing]
    ) { image, call in
      guard call[radius] > 0 else { return image }
      let soft = image.luminances.blurred(sigma: 0.65 * call[radius], edges: .clamp).linear.r
      return image.mapColors(as: .linear) { color in
        let detail = (color.luminance - soft) * Scalar(call[amount])
        guard let share = call.ringing.leastShare(sharpenedBy: call[amount]) else { return color + detail }
        return color + max(detail, max(color.luminance, 0) * (share - 1))
      }
    }
  }()
}

extension ImageGraph {
  /// The luminance as a grey image, with the same alpha.
  var luminances: ImageGraph { mapColors(as: .premultiplied) { RGB(gray: $0.luminance) } }
}
