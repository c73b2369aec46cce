import ImgFilters
import ImgSyntax

extension Evaluator {
  /// A position that differs from pixel to pixel reads the picture in the formula's kernel. Any other is measured.
  func sample(
    _ picture: Value, at place: Expression, edges: Expression?, call span: Span, in context: Context
  )
    -> Value
  {
    let position = evaluate(place, in: context)
    let (edgeMode, edgeValue) = option(edges, named: "edges", among: SpecialForm.edges, in: context)
    let numbers = numbers(
      in: position, counts: [2], expected: "'sample' needs a position, which is a list of 2 numbers",
      hint: "as in 'sample(it, [x + 1, y])'", at: place.span, in: context)
    let pixels = context.pixel
    if mode == .checking, position.varies { return .color(pixels?.channels(of: nil) ?? []) }
    guard mode == .running, let image = picture.image, let numbers, let edgeMode else {
      return position.varies
        ? .unknown(.color) : blocked(.sample, by: [picture, position, edgeValue], at: span, in: context)
    }
    // An infinite picture has no corner of its own.
    let frame = image.extent.isInfinite ? (pixels?.image ?? context.it.image)?.extent : image.extent
    guard let frame else {
      waits.note(context.it)
      return .unknown(.color)
    }
    guard !frame.isInfinite else {
      let problem = Problem.infinite("'sample' measures from the top left, but the image is infinite")
      return fail(problem, at: span, in: context, giving: .color)
    }
    let (x, y) = (numbers[0].length(of: frame.width), numbers[1].length(of: frame.height))
    if let pixels, position.varies {
      let (channels, warped) = pixels.sample(
        image, from: frame, at: Point(x.scalar, y.scalar), edges: edgeMode)
      if let warped { _ = counted(warped, at: span, in: context) }
      return channels.map { charged(.color($0, isLinear: pixels.form == .linear), at: span, in: context) }
        ?? .unknown(.color)
    }
    guard let x = x.fixed, let y = y.fixed, x.isFinite, y.isFinite else {
      return fail(.value("a position must be finite numbers"), at: place.span, in: context, giving: .color)
    }
    let point = SIMD2(x + Double(frame.minX), y + Double(frame.minY))
    let color = value(of: .sample(of: image, at: point, edges: edgeMode), by: .sample, at: span, in: context)
    guard pixels?.form == .linear, case .color(let channels, _) = color else { return color }
    return .color(channels.prefix(3).map(\.decoded) + [channels[3]], isLinear: true)
  }
}

extension Quantity {
  /// In pixels, where `100%` is `side`.
  func length(of side: Int) -> Magnitude { unit == .percent ? plain * .fixed(Double(side)) : magnitude }
}
