import ImgGraph

extension FilterDescriptor {
  static let pinch: FilterDescriptor = {
    let (radius, center) = (Parameter.reach(of: "pinch"), Parameter.center())
    let scale = Parameter.number(
      "scale", "How hard the picture is pulled in.", default: 0.5, identity: 0, limits: 0...100,
      slider: 0...2,
      key: "inputScale")
    return FilterDescriptor(
      "pinch", coreImage: "CIPinchDistortion", displayName: "Pinch",
      summary: "Pulls a round part of the picture in towards a point.",
      details: """
        A distance `d` from the centre moves towards `sqrt(d * radius)`, by `scale` at the centre and not at all at \
        the rim. `CIPinchDistortion` moves every distance by `scale`, so beyond the rim it pushes the picture out.
        """,
      example: "pinch(60%, scale: 0.8)", scaling: .smooth, parameters: [radius, scale, center]
    ) { image, call in
      guard call[scale] != 0 else { return image }
      guard call.spelling == .native else {
        return image.pinchedEverywhere(towards: call[center], radius: call[radius], by: call[scale])
      }
      return image.distorted(within: call[radius], of: call[center], edges: call.edges) { offset, closeness in
        offset
          * mix(1, sqrt(Scalar(call[radius]) / max(offset.length, 1e-3)), closeness * Scalar(call[scale]))
      }
    }
  }()
}

extension ImageGraph {
  fileprivate func pinchedEverywhere(towards center: SIMD2<Double>, radius: Double, by scale: Double)
    -> ImageGraph
  {
    guard radius > 0.01 else { return self }
    let pull = scale * radius.squareRoot()
    // The mapping is a quadratic in the root of the distance. Above a scale of 1 it turns back, and ends there.
    let target = extent.moved(about: center, margin: 0.5) { distance in
      let discriminant = pull * pull + 4 * (1 - scale) * distance
      let root =
        discriminant > 0 ? 2 * distance / (pull + discriminant.squareRoot()) : pull / (2 * (scale - 1))
      return root * root
    }
    let offset = Point.current - Point(center)
    let stretch: Scalar = Scalar(pull) / sqrt(max(offset.length, 1e-3)) + Scalar(1 - scale)
    return warped(extent: target, edges: .transparent, from: offset * stretch + Point(center))
  }
}
