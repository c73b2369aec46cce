import ImgGraph

extension FilterDescriptor {
  static let ripple: FilterDescriptor = {
    let width = Parameter.bandWidth("The width of the wave.", percent: 20)
    let scale = Parameter.length(
      "scale", "How far the wave moves the pictures. Below 0 it is a trough.", default: .percent(5),
      limits: -1e4...1e4,
      slider: -15...15, key: "inputScale")
    let center = Parameter.center()
    return transition(
      "ripple", coreImage: "CIRippleTransition", displayName: "Ripple",
      summary: "Spreads a round wave that leaves another picture behind it.",
      details:
        "The wave's slope is three smooth steps, each three quarters of `width` long. The middle one changes the picture.",
      example: "0.55", parameters: [width, scale, Parameter.shading, center, Transition.area]
    ) { transition, call in
      let (offset, step) = (Point.current - Point(call[center]), 0.75 * call[width])
      let front =
        transition.time * (call[Transition.area].distance(toFarthestCornerFrom: call[center]) + 3 * step)
      let phase: Scalar = (offset.length - Scalar(front)) * Scalar(1 / step) + 3
      let ahead = smoothstep(1, 2, phase)
      let slope: Scalar = smoothstep(0, 1, phase) - ahead * 2 + smoothstep(2, 3, phase)
      let tilt = clamp(offset * (slope / max(offset.length, 1e-3)), -1, 1)

      let shrinkage = 1 + (call[scale] > 0 ? 1.5 : -3) * call[scale] / step
      let (source, target) = (transition.source, transition.target)
      let bent = [target, source].map { image in
        image.warpedSmoothly(extent: transition.extent, edges: call.edges, shrinkage: min(shrinkage, 3.5)) {
          $0 + tilt * Scalar(call[scale])
        }.premultiplied
      }
      return transition.image(
        try call.shading(at: tilt, within: transition.extent).over(mix(bent[0], bent[1], ahead)))
    }
  }()
}
