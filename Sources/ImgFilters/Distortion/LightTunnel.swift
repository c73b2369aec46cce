import ImgGraph

extension FilterDescriptor {
  static let circleSplash: FilterDescriptor = {
    let center = Parameter.center()
    return FilterDescriptor(
      "circle_splash", coreImage: "CICircleSplashDistortion", displayName: "Circle splash",
      summary: "Keeps a circle, and draws the pixels on its rim outwards in straight rays.",
      example: "circle_splash(35%)", parameters: [keptRadius, center]
    ) { image, call in
      image.splashed(beyond: call[keptRadius], of: call[center], twist: 0, in: call)
    }
  }()

  static let lightTunnel: FilterDescriptor = {
    let rotation = Parameter.angle(
      "angle", "How far the rays turn while their distance grows 2.7 times.", default: 90, slider: -360...360,
      key: "inputRotation")
    let center = Parameter.center()
    return FilterDescriptor(
      "light_tunnel", coreImage: "CILightTunnel", displayName: "Light tunnel",
      summary: "Keeps a circle, and draws the pixels on its rim outwards in spirals.",
      details: """
        The rays are logarithmic spirals: each has turned by `angle * log(distance / radius)`. `CILightTunnel` turns \
        them the other way, by `1 / (2 pi)` of that.
        """,
      example: "light_tunnel(25%, angle: 120)", parameters: [keptRadius, rotation, center]
    ) { image, call in
      let twist = call[rotation] / (call.spelling == .native ? 1 : -2 * .pi)
      return image.splashed(beyond: call[keptRadius], of: call[center], twist: twist, in: call)
    }
  }()

  private static let keptRadius = Parameter.length(
    "radius", "The radius of the part that stays.", default: .percent(30), slider: 0...100, key: "inputRadius"
  )
}

extension ImageGraph {
  fileprivate func splashed(beyond radius: Double, of center: SIMD2<Double>, twist: Double, in call: Call)
    -> ImageGraph
  {
    let shrinkage = call.spelling == .native ? SIMD2(1, twist).distance : 1
    return warpedSmoothly(extent: call.window, edges: call.edges, shrinkage: shrinkage) { point in
      let offset = point - Point(center)
      let excess = max(offset.length * Scalar(1 / max(radius, 1e-3)), 1)
      let onRim = (offset / excess).rotated(by: log(excess) * Scalar(-twist))
      // The bound tells the planner that only the circle is read.
      return clamp(onRim, Scalar(-radius), Scalar(radius)) + Point(center)
    }
  }
}
