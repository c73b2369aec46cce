import ImgGraph

extension FilterDescriptor {
  static let boxBlur: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "How far the square reaches on each side of a pixel.", default: 10, identity: 0,
      limits: 0...1e4, slider: 0...100, key: "inputRadius")
    return FilterDescriptor(
      "box_blur", coreImage: "CIBoxBlur", displayName: "Box blur",
      summary: "Averages a square around each pixel.",
      details: """
        The square is `2 radius + 1` pixels wide. In `CIBoxBlur` the radius is the whole width, rounded down to \
        an odd number. A square over 65 pixels wide is averaged at a reduced scale.
        """,
      example: "box_blur(8)", scaling: .linear, parameters: [radius]
    ) { image, call in
      let reach = call.spelling == .native ? call[radius] : ((call[radius] - 1) / 2).rounded(.down)
      guard reach > 0 else { return image }
      return image.blurredAtReducedScale(reach: reach, longestReach: 32, edges: call.edges) { image, factor in
        let half = (reach + 0.5) / factor
        let last = Int(saturating: half - 0.5, rounding: .up)
        let weights = (-last...last).map { min(half + 0.5 - Double(abs($0)), 1) / (2 * half) }
        return image.convolved(.horizontal, weights: weights, edges: call.edges)
          .convolved(.vertical, weights: weights, edges: call.edges)
      }
    }
  }()
}
