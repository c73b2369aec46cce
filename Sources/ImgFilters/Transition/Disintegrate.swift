import ImgGraph

extension FilterDescriptor {
  static let disintegrate: FilterDescriptor = {
    let mask = Parameter.image(
      "mask", "The order in which parts give way: the darkest first.", key: "inputMaskImage")
    let radius = Parameter.length(
      "shadow_radius", "How far the shadow spreads.", default: .percent(2), slider: 0...10,
      key: "inputShadowRadius")
    let density = Parameter.number(
      "shadow_density", "How dark the shadow is.", default: 0.65, limits: 0...1, slider: 0...1,
      key: "inputShadowDensity")
    let offset = Parameter.offset(
      "shadow_offset", "How far the shadow is moved.", default: [0, .percent(2)], key: "inputShadowOffset")
    return transition(
      "disintegrate", coreImage: "CIDisintegrateWithMaskTransition", displayName: "Disintegrate",
      summary: "Eats the picture away in the order that a mask gives, to show another beneath.",
      details: """
        A pixel gives way when the time passes the mask's linear luminance. The upper picture brightens a little, \
        and the lower one starts a little dark. The shape of the shadow is a fit.
        """, example: "0.22, noise(30%)", parameters: [mask, radius, density, offset]
    ) { transition, call in
      let (time, depth) = (transition.time, call[density])
      guard time < 1 else { return transition.image(transition.mixed(1)) }
      let order = ImageGraph(
        extent: .infinite, field: call.fitted(call[mask]).extended(.clamp).premultiplied.rgb.luminance)
      // How far each pixel is inside the part that has gone, judging by the mask's slope there.
      let slope = max(Slope.sobel.of(order).length * 0.5, 1e-6)
      let inset = ImageGraph(extent: .infinite, field: (Scalar(time) - order.field) / slope)
      let shifted = inset.pixel(
        as: .premultiplied, x: -Int(saturating: call[offset].x), y: -Int(saturating: call[offset].y))
      let shadow = 1 - smoothstep(Scalar(-call[radius] - 0.5), Scalar(call[radius] + 0.5), shifted.r)

      let (upper, lower) = (transition.source.premultiplied, transition.target.premultiplied)
      let shade: Scalar = (1 - shadow * Scalar(depth)) * Scalar(1 - depth * (1 - time) / 4)
      let lit = Pixel(upper.rgb * Scalar(1 + depth * time / 4), alpha: upper.a)
      return transition.image(mix(lit, Pixel(lower.rgb * shade, alpha: lower.a), clamp(inset.field + 0.5)))
    }
  }()
}
