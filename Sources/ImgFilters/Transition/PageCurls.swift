import ImgGraph

extension FilterDescriptor {
  static let pageTurn: FilterDescriptor = transition(
    "page_turn", coreImage: "CIPageCurlTransition", displayName: "Page turn",
    summary: "Rolls the picture back like a glossy page, to show another beneath.",
    details: "The page rolls over a half cylinder. The shading is laid on its back, and it casts no shadow.",
    example: "0.4", parameters: [curlAngle, curlRadius, backside, Parameter.shading, Transition.area]
  ) { transition, call in
    let page = curledPage(across: call[Transition.area], transition, call)
    let extent = extent(of: page, margin: 0, transition, call)
    let back = page.layer(of: back(transition, call), isBack: true, in: extent)
    let shading = try call.shading(at: page.tilt, within: extent)
    let shaded = Pixel(back.rgb * (1 - shading.a) + shading.rgb * back.a, alpha: back.a)
    let front = page.layer(of: transition.source, isBack: false, in: extent)
    return ImageGraph(extent: extent, premultiplied: shaded.over(front.over(beneath(transition, call))))
  }

  static let pageCurl: FilterDescriptor = {
    let size = Parameter.number(
      "shadow_size", "How far the shadow spreads, as a share of the radius.", default: 1, limits: 0...1,
      slider: 0...1,
      key: "inputShadowSize")
    let amount = Parameter.number(
      "shadow_amount", "How dark the shadow is.", default: 1, limits: 0...1, slider: 0...1,
      key: "inputShadowAmount")
    let caster = Parameter.rectangle(
      "shadow_area", "The part of the page that casts it.", key: "inputShadowExtent")
    return transition(
      "page_curl", coreImage: "CIPageCurlWithShadowTransition", displayName: "Page curl",
      summary: "Rolls the picture back like a page, which casts a shadow on another beneath.",
      details: """
        The page rolls over a half cylinder. Its sheen and its shadow are fits to one Core Image picture. An empty \
        area stands for the whole picture.
        """, example: "0.4",
      parameters: [curlAngle, curlRadius, backside, size, amount, caster, Transition.area]
    ) { transition, call in
      func orFrame(_ area: Rectangle) throws -> Rectangle {
        area.size.min() > 0 ? area : try call.finiteFrame()
      }
      let page = curledPage(across: try orFrame(call[Transition.area]), transition, call)
      let spread = max(call[size] * call[curlRadius], 0.01)
      let extent = extent(of: page, margin: 0.609 * spread, transition, call)

      let (area, time) = (try orFrame(call[caster]), transition.time)
      let inside = min(Point.current - Point(area.topLeft), Point(area.bottomRight) - .current)
        .map { smoothstep(Scalar(-spread / 2), Scalar(spread / 2), $0) }
      let nearness = smoothstep(Scalar(-0.3 * spread), Scalar(0.7 * spread), page.gap)
      // It comes and goes gradually, so that the first and the last frame are clean.
      let strength = 0.575 * call[amount] * min(10 * time, 10 * (1 - time), 1)
      let shadow = Pixel(RGB(gray: 0), alpha: inside.x * inside.y * (1 - nearness) * Scalar(strength))

      let back = page.layer(of: back(transition, call), isBack: true, in: extent)
      let sheen = smoothstep(0.55, 1.05, page.steepness) * 0.45
      let glossy = Pixel(mix(back.rgb, RGB(gray: back.a), sheen), alpha: back.a)
      let front = page.layer(of: transition.source, isBack: false, in: extent)
      let below = (shadow * (showsThrough(transition, call) ? page.steepness : 1)).over(
        beneath(transition, call))
      return ImageGraph(extent: extent, premultiplied: glossy.over(front.over(below)))
    }
  }()

  private static let curlAngle = Parameter.sweepAngle(default: -150)
  private static let curlRadius = Parameter.length(
    "radius", "The radius of the roll.", default: .percent(18), limits: 0.01...1e6, slider: 1...50,
    key: "inputRadius")
  private static let backside = Parameter.image(
    "back", "What is on the back of the page. By default the front shows through it.",
    key: "inputBacksideImage"
  ).optional

  private static func curledPage(across area: Rectangle, _ transition: Transition, _ call: Call) -> CurledPage
  {
    CurledPage(across: area, angle: call[curlAngle], radius: call[curlRadius], time: transition.time)
  }

  private static func showsThrough(_ transition: Transition, _ call: Call) -> Bool {
    call.spelling == .native && transition.source.layout.hasAlpha
  }

  /// Behind a page with holes the second picture fades in, so that an animation starts without a jump.
  private static func beneath(_ transition: Transition, _ call: Call) -> Pixel {
    transition.target.premultiplied * Scalar(showsThrough(transition, call) ? min(5 * transition.time, 1) : 1)
  }

  private static func back(_ transition: Transition, _ call: Call) -> ImageGraph {
    call[backside].map(call.fitted) ?? transition.source.mapColors(as: .linear) { $0 * 0.3 + 0.45 }
  }

  private static func extent(of page: CurledPage, margin: Double, _ transition: Transition, _ call: Call)
    -> PixelRect
  {
    guard call.spelling == .coreImage else { return call.frame }
    let sheet = page.bounds(
      of: transition.source.extent.union(call[backside]?.extent ?? .empty), margin: margin)
    return sheet.union(transition.target.extent)
  }
}
