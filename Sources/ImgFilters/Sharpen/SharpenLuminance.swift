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
        radius, which is fitted to Core Image's output.
        """,
      example: "sharpen(1.5)", parameters: [amount, radius]
    ) { image, call in
      guard call[radius] > 0 else { return image }
      let soft = image.luminances.blurred(sigma: 0.65 * call[radius], edges: .clamp).linear.r
      return image.mapColors(as: .linear) { $0 + ($0.luminance - soft) * Scalar(call[amount]) }
    }
  }()
}

extension ImageGraph {
  /// The luminance as a grey image, with the same alpha.
  var luminances: ImageGraph { mapColors(as: .premultiplied) { RGB(gray: $0.luminance) } }
}
