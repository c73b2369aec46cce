import ImgFilters
import ImgSyntax

/// `map` and `warp`. Their formulas are evaluated once, on symbolic values, which gives a kernel expression.
extension Evaluator {
  func map(_ formula: Expression, space: Expression?, at span: Span, in context: Context) -> Value {
    let form = option(space, named: "space", among: SpecialForm.spaces, in: context).meaning
    let pixels = PixelContext(image: context.it.image, form: form ?? .encoded)
    guard let image = mapped(formula, over: pixels, in: context), form != nil else { return .unknown(.image) }
    // The second pass, for a miniature, repeats the steps inside the formula, which have their miniatures already.
    if state.miniatures != nil, !trail.isInMiniature, let input = pixels.image {
      var small: ImageGraph?
      if state.miniatures?.allows(pixels.scaling, on: pixels.imagesRead) == true,
        let scale = state.miniatures?.scale
      {
        let miniature = PixelContext(
          image: state.miniatures?.miniature(of: input), form: pixels.form, scale: scale)
        trail.isInMiniature = true
        small = mapped(formula, over: miniature, in: context)
        trail.isInMiniature = false
      }
      state.miniatures?.record(image, miniature: small, scaling: pixels.scaling, inputs: pixels.imagesRead)
    }
    return counted(image.from(pixels.image?.file), at: span, in: context)
  }

  /// The picture whose pixels a formula gives. Nil in a check, and after an error.
  private func mapped(_ formula: Expression, over pixels: PixelContext, in context: Context) -> ImageGraph? {
    let alpha = pixels.alpha
    let value = evaluate(formula, over: pixels, in: context)
    let expected = "'map' needs a grey, a colour, or a list of 3 or 4 numbers"
    let hint =
      value.type == .image
      ? "use its channels, as in 'it.rgb'" : value.type == .boolean ? "write 'if ... then 1 else 0'" : nil
    guard
      let numbers = numbers(
        in: value, counts: [1, 3, 4], expected: expected, hint: hint, at: formula.span, in: context),
      mode == .running, let input = pixels.image
    else { return nil }
    let limit = Scalar(Double(PixelMath.brightest))
    let channels = numbers.map(\.plain.scalar).map { select($0 .== $0, clamp($0, -limit, limit), 0) }
    let color = channels.count == 1 ? RGB(gray: channels[0]) : RGB(components: channels)
    let pixel = Pixel(color, alpha: channels.count == 4 ? clamp(channels[3]) : alpha.scalar)
    return ImageGraph(extent: input.extent, pixel: pixel, form: pixels.form).marked(asStepFrom: input)
  }

  func warp(_ formula: Expression, edges: Expression?, at span: Span, in context: Context) -> Value {
    let edges = option(edges, named: "edges", among: SpecialForm.edges, in: context).meaning
    let pixels = PixelContext(image: context.it.image, form: .encoded)
    let value = evaluate(formula, over: pixels, in: context)
    let (expected, hint) = ("'warp' needs a list of 2 numbers", "as in 'warp([x + 10, y])'")
    guard
      let numbers = numbers(
        in: value, counts: [2], expected: expected, hint: hint, at: formula.span, in: context),
      mode == .running, let edges, case .image(let input) = context.it
    else { return .unknown(.image) }
    let frame = input.extent
    guard !frame.isInfinite else {
      let problem = Problem.infinite("'warp' measures from the top left, but the image is infinite")
      return fail(problem, at: span, in: context, giving: .image)
    }
    func coordinate(_ number: Quantity, origin: Int, side: Int) -> Scalar {
      let scale = number.unit == .percent ? Double(side) : 1
      return number.plain.scalar * Scalar(scale) + Scalar(origin)
    }
    let position = Point(
      coordinate(numbers[0], origin: frame.minX, side: frame.width),
      coordinate(numbers[1], origin: frame.minY, side: frame.height))
    let image = input.warped(extent: frame, edges: edges, from: position)
    state.miniatures?.record(
      image, miniature: nil, scaling: pixels.isAbrupt ? .harsh : .fullSize, inputs: [input])
    return counted(image.marked(asStepFrom: input).from(input.file), at: span, in: context)
  }

  /// Evaluates a formula with `x`, `y` and images' channels in reach.
  func evaluate(_ formula: Expression, over pixels: PixelContext, in outer: Context) -> Value {
    var context = outer
    context.scope = state.scopes.push(inside: outer.scope, endingAt: formula.span.end)
    state.scopes.frames[context.scope.frame].hasPosition = true
    context.pixel = pixels
    let outerOperations = budget.pixelOperations
    defer {
      state.scopes.pop()
      budget.pixelOperations = outerOperations
    }
    return evaluate(formula, in: context)
  }

  /// The numbers of a formula's result. Nil if they are wrong or not known.
  func numbers(
    in value: Value, counts: [Int], expected: String, hint: String?, at span: Span, in context: Context
  )
    -> [Quantity]?
  {
    let parts: [Value] =
      switch value {
      case .list(let list): list.elements
      case .color: (0..<4).map(value.component)
      default: [value]
      }
    if case .unknown(let type, _, _) = value,
      type == nil || type == .list || (type == .color && counts.contains(4))
    {
      return nil
    }
    let wrong = counts.contains(parts.count) ? parts.first { !$0.fits(.number) } : value
    if let wrong {
      let noun =
        value.type == .list && counts.contains(parts.count) ? "a list that holds \(wrong.noun)" : wrong.noun
      fail(.type("\(expected), not \(noun)", hint: hint), at: span, in: context)
      return nil
    }
    return value.isKnown ? parts.compactMap { if case .number(let number) = $0 { number } else { nil } } : nil
  }

  /// The meaning of a choice, by default the first, with its value. The meaning is nil if it is wrong or not known.
  func option<Meaning>(
    _ argument: Expression?, named name: String, among options: KeyValuePairs<String, Meaning>,
    in context: Context
  ) -> (meaning: Meaning?, value: Value) {
    guard let argument else { return (options[0].value, .choice(options[0].key)) }
    let words = options.map(\.key)
    let value = evaluate(argument, in: context, choices: words)
    switch value {
    case .choice(let word), .text(let word, _):
      if let option = options.first(where: { $0.key == word }) { return (option.value, value) }
    case .unknown where value.fits(.choice, .text): return (nil, value)
    default: break
    }
    let given = value.fits(.choice, .text) ? value.literal ?? value.noun : value.noun
    fail(
      .type("'\(name)' takes one of \(words.joined(separator: ", ")), not \(given.prefix(80))"),
      at: argument.span, in: context)
    return (nil, value)
  }
}
