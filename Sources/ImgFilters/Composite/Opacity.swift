import ImgGraph

extension FilterDescriptor {
  static let opacity: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "What alpha is multiplied by.", default: 0.5, identity: 1, limits: 0...1, slider: 0...1)
    return FilterDescriptor(
      "opacity", displayName: "Opacity", summary: "Makes the picture partly transparent.",
      example: "opacity(50%)", scaling: .linear, parameters: [amount]
    ) { image, call in
      image.faded(to: Scalar(call[amount]))
    }
  }()
}
