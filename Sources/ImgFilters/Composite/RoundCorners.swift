import ImgGraph

extension FilterDescriptor {
  static let roundCorners: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The radius of each corner. 50% makes a square picture a circle.", default: .percent(8),
      identity: 0, slider: 0...50)
    return FilterDescriptor(
      "round_corners", displayName: "Round corners",
      summary: "Rounds the corners off, leaving them transparent.",
      example: "round_corners(15%)", scaling: .linear, parameters: [radius]
    ) { image, call in
      guard call[radius] > 0 else { return image }
      let (frame, size) = (try call.finiteFrame(), call[radius])
      return image.faded(to: RoundedRectangle(frame, radius: size).coverage()).redrawable(like: image) {
        grid in
        guard grid.isUniform else { return nil }
        let scaled = Rectangle(around: frame.corners.map { ($0 - grid.origin) / grid.step })
        return image.redrawn(on: grid)?.faded(
          to: RoundedRectangle(scaled, radius: size / grid.step.x).coverage())
      }
    }
  }()
}
