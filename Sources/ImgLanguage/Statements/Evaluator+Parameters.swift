import ImgFilters
import ImgSyntax

extension Evaluator {
  /// The value of a `param`: its override if it has one, and otherwise its default.
  func parameter(
    _ name: Name, default expression: Expression, range: Statement.Bounds?, in context: Context,
    canBeSet: Bool
  )
    -> Value
  {
    let override = canBeSet ? options.overrides[name.text] : nil
    // A picture that is overridden need not exist.
    let isReplacedImage = override != nil && type(of: expression, in: context) == .image
    let standard = isReplacedImage ? .unknown(.image) : evaluate(expression, in: context)
    let location = context.location(expression.span)
    let bounds = range.flatMap { self.bounds($0, for: standard, in: context) }
    var limits: ClosedRange<Double>?
    var value = standard
    var place: SourceLocation? = location
    do throws(Problem) {
      limits = try validate(standard, named: name.text, within: bounds)
      if let override, standard.type != nil {
        place = override.location ?? context.location(name.span)
        value = try read(override, for: name.text, like: standard, at: place)
        limits = try validate(value, named: name.text, within: bounds)
      }
    } catch {
      fail(error, at: place)
      value = .unknown(standard.type)
    }
    guard canBeSet else { return value }
    guard mode == .running else {
      findings.parameters.add(
        .init(
          name: name.text, nameLocation: context.location(name.span), location: location,
          range: limits ?? bounds.flatMap(Self.range),
          standard: standard,
          bounds: bounds))
      if standard.type == .image { findings.mayLoadPictures = true }
      return options.assumesDefaults ? standard : .unknown(standard.type)
    }
    if let argument = value.argument {
      results.parameters.append(
        .init(
          name: name.text, defaultValue: standard.argument, value: argument, range: limits, location: location
        ))
    }
    return value
  }

  private static func range(between bounds: [Quantity]) -> ClosedRange<Double>? {
    let ends = bounds.compactMap { end in
      (try? Quantity.combining([bounds[0], end]) { $0[1] })?.magnitude.fixed
    }
    return ends.count == 2 && ends[0] <= ends[1] ? ends[0]...ends[1] : nil
  }

  private func type(of expression: Expression, in context: Context) -> ValueType? {
    let outerMode = mode
    mode = .checking
    defer { mode = outerMode }
    return evaluate(expression, in: context).type
  }

  /// The two ends, or nil if they are wrong or not known.
  private func bounds(_ range: Statement.Bounds, for standard: Value, in context: Context) -> [Quantity]? {
    let ends = [range.low, range.high].map { evaluate($0, in: context) }
    let span = range.low.span.through(range.high.span)
    if let wrong = ([standard] + ends).first(where: { !$0.fits(.number) }) {
      fail(.type("a range is for numbers, not for \(wrong.noun)"), at: span, in: context)
      return nil
    }
    let numbers = ends.compactMap { if case .number(let number) = $0 { number } else { nil } }
    guard numbers.count == 2 else { return nil }
    // Zero is the same in every unit, so `0..10%` will do.
    let unit = numbers[0].unit ?? numbers[1].unit
    let bounds = numbers.map { $0.magnitude.fixed == 0 ? Quantity($0.magnitude, unit) : $0 }
    do throws(Problem) {
      let isRising = try Quantity.combining(bounds) { $0[0].isAtMost($0[1]) }.magnitude.fixed == 1
      guard ends.allSatisfy(\.isFinite) else { throw .value("the ends of a range must be finite numbers") }
      guard isRising else { throw .value("this range runs backwards", hint: "write 'low..high'") }
      return bounds
    } catch {
      fail(error, at: span, in: context)
      return nil
    }
  }

  /// Returns the range in the unit of the value.
  func validate(_ value: Value, named name: String, within bounds: [Quantity]?) throws(Problem)
    -> ClosedRange<Double>?
  {
    let name = TerminalText.quoted(name)
    guard value.isFinite else {
      throw .value("\(name) must be a finite number, not \(value.literal?.prefix(80) ?? "")")
    }
    guard let bounds, case .number(let given) = value, let number = given.magnitude.fixed else { return nil }
    let range = bounds.map { Value.number($0).literal ?? "" }.joined(separator: " to ")
    let outside = Problem.value("\(name) must be from \(range), not \(value.literal ?? "")")
    let quantity = number == 0 ? Quantity(given.magnitude, given.unit ?? bounds[0].unit) : given
    let ends = bounds.compactMap { end in
      (try? Quantity.combining([quantity, end]) { $0[1] })?.magnitude.fixed
    }
    guard ends.count == 2 else { throw .value(outside.message, hint: "give it in the unit of the range") }
    guard ends[0] <= number, number <= ends[1] else { throw outside }
    return ends[0]...ends[1]
  }
}
