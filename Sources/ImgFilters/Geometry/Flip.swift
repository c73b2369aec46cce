import ImgGraph

extension FilterDescriptor {
  static let flip: FilterDescriptor = {
    let direction = Parameter<FlipDirection>.choice(
      "direction", "`horizontal` swaps left and right, and `vertical` top and bottom.", default: .horizontal)
    return FilterDescriptor(
      "flip", displayName: "Flip", summary: "Mirrors the picture.", example: "flip(horizontal)",
      scaling: .linear, synonyms: ["mirror", "flop"], parameters: [direction]
    ) { image, call in
      let flipped = image.oriented(call[direction] == .horizontal ? .flipHorizontal : .flipVertical)
      return flipped.placed(at: .aligned(.zero), in: image.extent)
    }
  }()
}

private enum FlipDirection: String, CaseIterable {
  case horizontal, vertical
}
