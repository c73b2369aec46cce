import ImgGraph

extension FilterDescriptor {
  static let rectangle: FilterDescriptor = FilterDescriptor(
    "rectangle", displayName: "Rectangle",
    summary: "Draws a rectangle: filled or outlined, rounded or blurred.",
    details: "The rest of the picture is transparent, ready for `blend`.",
    example: "blend(rectangle([10%, 15%, 80%, 70%], radius: 10%, stroke: 3%))", sizing: .generates,
    parameters: [Shape.bounds, Shape.color, Shape.radius, Shape.stroke, Shape.blur, Shape.smoothness]
  ) { _, call in
    let shape = RoundedRectangle(
      call[Shape.bounds], radius: call[Shape.radius], smoothness: call[Shape.smoothness])
    return Shape.draw(shape, stroke: call[Shape.stroke], blur: call[Shape.blur], in: call)
  }

  static let coreImageRectangles: [FilterDescriptor] = [
    coreImageRectangle(
      "RoundedRectangle", "Rounded rectangle", "Makes a rectangle with round corners.", native: "radius",
      example: "inputRadius: 20%", parameters: [Shape.radius]
    ) { Shape.draw(RoundedRectangle($0[Shape.bounds], radius: $0[Shape.radius]), in: $0) },
    coreImageRectangle(
      "RoundedRectangleStroke", "Rounded outline", "Makes the outline of a rectangle with round corners.",
      native: "radius, stroke", example: "inputRadius: 20%, inputWidth: 5%",
      parameters: [Shape.radius, Shape.stroke]
    ) {
      Shape.draw(
        RoundedRectangle($0[Shape.bounds], radius: $0[Shape.radius]), stroke: $0[Shape.stroke], in: $0)
    },
    coreImageRectangle(
      "BlurredRectangle", "Blurred rectangle", "Makes a rectangle with soft edges.", native: "blur",
      example: "inputSigma: 5%", parameters: [Shape.blur]
    ) { Shape.draw(RoundedRectangle($0[Shape.bounds], radius: 0), blur: $0[Shape.blur], in: $0) },
    coreImageRectangle(
      "BlurredRoundedRectangle", "Blurred rounded rectangle",
      "Makes a rectangle with round corners and soft edges.",
      native: "radius, blur, smoothness", example: "inputRadius: 30%, inputSigma: 3%",
      parameters: [Shape.radius, Shape.blur, Shape.smoothness]
    ) { call in
      let shape = RoundedRectangle(
        call[Shape.bounds], radius: call[Shape.radius], smoothness: call[Shape.smoothness])
      return Shape.draw(shape, blur: call[Shape.blur], in: call)
    },
  ]

  private static func coreImageRectangle(
    _ kind: String, _ displayName: String, _ summary: String, native: String, example: String,
    parameters: [any AnyParameter], draw: @escaping @Sendable (Call) -> ImageGraph
  ) -> FilterDescriptor {
    FilterDescriptor(
      nil, coreImage: "CI\(kind)Generator", displayName: displayName, summary: summary,
      example: "CI\(kind)Generator(inputExtent: [0, 0, 100%, 100%], \(example), inputColor: tomato)",
      nativeEquivalent: "rectangle(bounds, color, \(native))",
      parameters: [Shape.bounds, Shape.color] + parameters
    ) { _, call in draw(call) }
  }
}

/// The parameters of the rectangles, and how they are drawn.
private enum Shape {
  static let bounds = Parameter.rectangle(
    "bounds", "Its position and size.", default: [.percent(10), .percent(10), .percent(80), .percent(80)],
    key: "inputExtent")
  static let color = Parameter.color("color", "Its colour.", default: .white, key: "inputColor")
  static let radius = Parameter.length(
    "radius", "The radius of its corners.", default: 0, slider: 0...200, key: "inputRadius")
  static let stroke: Parameter<Double?> = Parameter.length(
    "stroke", "The width of an outline, just inside its edge, to draw in place of a fill.", slider: 0...50,
    key: "inputWidth"
  ).optional
  static let blur = Parameter.length(
    "blur", "The sigma of a Gaussian blur.", default: 0, limits: 0...1e3, slider: 0...50, key: "inputSigma")
  static let smoothness = Parameter.number(
    "smoothness", "From 0 for circular corners to 1 for ones that ease into the sides.", default: 0,
    limits: 0...1,
    slider: 0...1, key: "inputSmoothness")

  static func draw(_ shape: RoundedRectangle, stroke: Double? = nil, blur: Double = 0, in call: Call)
    -> ImageGraph
  {
    // Core Image's arcs are harder than their area calls for.
    let hardness = call.spelling == .native ? 1 : 1.5
    let hole = stroke.map { shape.inset(by: $0).coverage(hardness: hardness) } ?? 0
    let coverage = max(shape.coverage(hardness: hardness) - hole, 0)
    let stencil = ImageGraph(extent: shape.bounds.pixels, premultiplied: Pixel(RGB(gray: 0), alpha: coverage))
      .blurred(sigma: blur, edges: .transparent)
    return ImageGraph(extent: stencil.extent, encoded: call[color].encoded.faded(to: stencil.premultiplied.a))
  }
}
