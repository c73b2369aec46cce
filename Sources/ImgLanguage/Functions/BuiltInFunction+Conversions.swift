import ImgFilters

extension BuiltInFunction {
  static let conversions: [BuiltInFunction] = [
    BuiltInFunction("length", ["list"], "The Euclidean length of a list of numbers", body: length),
    BuiltInFunction("dot", ["a", "b"], "The sum of the products of two lists' elements", body: dot),
    BuiltInFunction(
      "rgb", ["red", "green", "blue", "alpha"], defaults: [1], "A colour from channels of 0 to 255", body: rgb
    ),
    BuiltInFunction(
      "hsl", ["hue", "saturation", "lightness", "alpha"], defaults: [1], "A colour from HSL, as in CSS",
      body: hsl),
    BuiltInFunction(
      "oklch", ["lightness", "chroma", "hue", "alpha"], defaults: [1], "A colour from OKLCH, as in CSS",
      body: oklch),
  ]

  /// The numbers of a flat list, or nil if they are not known.
  static func numbers(in value: Value, for name: String) throws(Problem) -> [Quantity]? {
    guard value.fits(.list) else { throw .type("'\(name)' takes a list of numbers, not \(value.noun)") }
    guard case .list(let list) = value else { return nil }
    if let wrong = list.elements.first(where: { !$0.fits(.number) }) {
      throw .type("'\(name)' takes numbers, not \(wrong.noun)")
    }
    return list.isKnown
      ? list.elements.compactMap { if case .number(let number) = $0 { number } else { nil } } : nil
  }

  private static func length(_ values: [Value]) throws(Problem) -> Value {
    guard let numbers = try numbers(in: values[0], for: "length") else { return .unknown(.number) }
    return .number(try .combining(numbers) { $0.reduce(.fixed(0)) { $0 + $1 * $1 }.squareRoot })
  }

  private static func dot(_ values: [Value]) throws(Problem) -> Value {
    let (first, second) = (try numbers(in: values[0], for: "dot"), try numbers(in: values[1], for: "dot"))
    guard let first, let second else { return .unknown(.number) }
    guard first.count == second.count else {
      throw .type("'dot' needs lists of one length, not of \(first.count) and \(second.count)")
    }
    return .number(Quantity(zip(first, second).reduce(.fixed(0)) { $0 + $1.0.plain * $1.1.plain }))
  }

  private static func rgb(_ values: [Value]) throws(Problem) -> Value {
    guard let numbers = try numbers(in: .list(ValueList(values)), for: "rgb") else { return .unknown(.color) }
    var channels: [Magnitude] = []
    for (index, number) in numbers.enumerated() {
      let channel = index == 3 || number.unit == .percent ? number.plain : number.magnitude / .fixed(255)
      if let fixed = channel.fixed, !(0...1).contains(fixed) {
        let range =
          index == 3 ? "the alpha of 'rgb' is from 0 to 1" : "the channels of 'rgb' are from 0 to 255"
        throw .value("\(range), not \(values[index].literal ?? "this")")
      }
      channels.append(channel)
    }
    return .color(channels)
  }

  private static func hsl(_ values: [Value]) throws(Problem) -> Value {
    guard let numbers = try numbers(in: .list(ValueList(values)), for: "hsl") else { return .unknown(.color) }
    let channels = ColorModels.rgb(
      hue: try degrees(numbers[0]), saturation: try share(numbers[1], "the saturation of 'hsl'"),
      lightness: try share(numbers[2], "the lightness of 'hsl'"))
    return .color(channels + [try share(numbers[3], "the alpha of 'hsl'")])
  }

  private static func oklch(_ values: [Value]) throws(Problem) -> Value {
    guard let numbers = try numbers(in: .list(ValueList(values)), for: "oklch") else {
      return .unknown(.color)
    }
    // In CSS, a chroma of 100% is 0.4.
    let chroma = numbers[1].plain * .fixed(numbers[1].unit == .percent ? 0.4 : 1)
    let channels = ColorModels.rgb(
      lightness: try share(numbers[0], "the lightness of 'oklch'"), chroma: chroma.greater(.fixed(0)),
      radians: try degrees(numbers[2]) * .fixed(.pi / 180))
    return .color(channels + [try share(numbers[3], "the alpha of 'oklch'")])
  }

  private static func degrees(_ hue: Quantity) throws(Problem) -> Magnitude {
    guard hue.unit != .percent else { throw .type("a hue is an angle, not a percentage") }
    guard hue.magnitude.fixed?.isFinite ?? true else { throw .value("a hue must be a finite number") }
    return hue.unit == .radians ? hue.magnitude * .fixed(180 / .pi) : hue.magnitude
  }

  /// CSS holds it within its range. Far beyond that, a bare number was meant as a percentage.
  private static func share(_ number: Quantity, _ role: String) throws(Problem) -> Magnitude {
    if number.unit == nil, let fixed = number.magnitude.fixed, fixed > 4 {
      throw .value(
        "\(role) is from 0 to 1, not \(fixed.literal)", hint: "for a percentage, write '\(fixed.literal)%'")
    }
    return number.plain.clamped()
  }
}
