import ImgGraph

/// Reads one argument. All that differs between the two spellings' values is converted here.
package struct Binder {
  package let spelling: Spelling
  /// The picture that positions and percentages refer to.
  package let frame: PixelRect
  package let pixelScale: Double
  /// The parameter's name in this spelling.
  let label: String

  /// An error about the parameter, whose name `complaint` follows.
  package func error(_ complaint: String, hint: String? = nil) -> FilterError {
    FilterError("'\(label)' \(complaint)", hint: hint)
  }

  package func mismatch(_ argument: Argument, expected: String) -> FilterError {
    mismatch(expected: expected, found: argument.kind)
  }

  private func mismatch(expected: String, found: String) -> FilterError {
    var failure = error("takes \(expected), not \(found)")
    failure.isMismatch = true
    return failure
  }

  /// Past a limit, the native spelling refuses and the Core Image spelling takes the limit.
  package func limited(_ value: Double, to limits: ClosedRange<Double>) throws(FilterError) -> Double {
    if limits.contains(value) || spelling == .coreImage { return value.clamped(to: limits) }
    throw error(
      "must be from \(limits.lowerBound.literal) to \(limits.upperBound.literal), not \(value.literal)")
  }

  private func quantity(_ argument: Argument, units: [Unit], expected: String) throws(FilterError) -> (
    value: Double, unit: Unit
  ) {
    guard case .number(let value, let unit) = argument, units.contains(unit) else {
      throw mismatch(argument, expected: expected)
    }
    guard !value.isNaN else { throw error("is not a number (NaN)") }
    guard value.isFinite || spelling == .coreImage else { throw error("is infinite") }
    return (value.clamped(to: -.greatestFiniteMagnitude ... .greatestFiniteMagnitude), unit)
  }

  package func number(_ argument: Argument) throws(FilterError) -> Double {
    let (value, unit) = try quantity(argument, units: [.none, .percent], expected: "a number")
    return unit == .percent ? value / 100 : value
  }

  /// In pixels.
  package func length(
    _ argument: Argument, of side: ParameterType.Side, limits: ClosedRange<Double> = -1e9...1e9
  ) throws(FilterError) -> Double {
    let (value, unit) = try quantity(argument, units: [.none, .pixels, .percent], expected: "a length")
    guard unit == .percent else { return try (limited(value, to: limits) * pixelScale).clamped(to: limits) }
    guard !frame.isInfinite else {
      throw .infinite(needing: "'\(label)' is a percentage of the image's size")
    }
    let whole =
      side == .width ? frame.width : (side == .height ? frame.height : min(frame.width, frame.height))
    let pixels = value / 100 * Double(whole)
    // A positive share of a tiny picture is no mistake, so it is raised to the limit.
    if value > 0, pixels < limits.lowerBound { return limits.lowerBound }
    do {
      return try limited(pixels, to: limits)
    } catch var failure {
      failure.message =
        error(
          "must be from \(limits.lowerBound.literal) to \(limits.upperBound.literal) pixels, not \(argument.literal)"
        ).message
      failure.hint =
        value > 0
        ? "that is \(pixels.rounded().literal) pixels on a picture of \(frame.width) x \(frame.height)" : nil
      failure.dependsOnSize = value > 0
      throw failure
    }
  }

  /// In radians, clockwise.
  package func angle(_ argument: Argument) throws(FilterError) -> Double {
    let (value, unit) = try quantity(argument, units: [.none, .degrees, .radians], expected: "an angle")
    let bounded = try limited(value, to: -1e6...1e6)
    let radians = unit == .degrees || (unit == .none && spelling == .native) ? bounded / 180 * .pi : bounded
    return spelling == .native ? radians : -radians
  }

  package func list(_ argument: Argument, count: ClosedRange<Int>) throws(FilterError) -> [Argument] {
    guard case .list(let items) = argument, count.contains(items.count) else {
      let (least, most) = (count.lowerBound, count.upperBound)
      let size = least == most ? "\(least)" : (most == .max ? "\(least) or more" : "\(least) to \(most)")
      throw mismatch(argument, expected: "a list of \(size)")
    }
    return items
  }

  /// In pixels, with y down.
  package func offset(_ argument: Argument) throws(FilterError) -> SIMD2<Double> {
    let items = try list(argument, count: 2...2)
    let (x, y) = (try length(items[0], of: .width), try length(items[1], of: .height))
    return [x, spelling == .native ? y : -y]
  }

  /// In absolute coordinates, with y down.
  package func point(_ argument: Argument) throws(FilterError) -> SIMD2<Double> {
    let distance = try offset(argument)
    guard spelling == .native else { return distance }
    guard !frame.isInfinite else { throw .infinite(needing: "'\(label)' is measured from the top left") }
    return Rectangle(frame).topLeft + distance
  }

  package func rectangle(_ argument: Argument) throws(FilterError) -> Rectangle {
    let items = try list(argument, count: 4...4)
    guard spelling == .coreImage else {
      let corner = try point(.list(Array(items[..<2])))
      let width = try length(items[2], of: .width, limits: 0...1e9)
      let height = try length(items[3], of: .height, limits: 0...1e9)
      return Rectangle(topLeft: corner, bottomRight: corner + [width, height])
    }
    // Core Image's infinite rectangle is made of huge numbers, which must be added before they are bounded.
    var values: [Double] = []
    for (index, item) in items.enumerated() {
      values.append(try length(item, of: index % 2 == 0 ? .width : .height, limits: -1e300...2e300))
    }
    let far = SIMD2(repeating: 2 * Double(PixelRect.limit))
    let corners: [SIMD2<Double>] = [
      [values[0], -values[1]], [values[0] + values[2], -values[1] - values[3]],
    ]
    return Rectangle(around: corners.map { $0.clamped(lowerBound: -far, upperBound: far) })
  }

  package func color(_ argument: Argument) throws(FilterError) -> ColorValue {
    if case .color(let color) = argument { return color }
    guard case .list(let items) = argument, (3...4).contains(items.count) else {
      throw mismatch(argument, expected: "a colour")
    }
    var values: [Double] = []
    for item in items {
      let value = try number(item)
      guard (0...1).contains(value) || spelling == .coreImage else {
        throw error(
          "takes colour components from 0 to 1, not \(value.literal)",
          hint: "for 0 to 255, write rgb(r, g, b)")
      }
      values.append(value.clamped(to: values.count == 3 ? 0...1 : -1e3...1e3))
    }
    return ColorValue(
      red: values[0], green: values[1], blue: values[2], alpha: values.count == 4 ? values[3] : 1)
  }

  package func text(_ argument: Argument) throws(FilterError) -> String {
    guard case .text(let text) = argument else { throw mismatch(argument, expected: "text in quotes") }
    return text
  }

  /// The position of the word among the choices. Text counts as a word, so that a `param` can hold one.
  package func choice(_ argument: Argument, among words: [String]) throws(FilterError) -> Int {
    let listing = "one of " + words.joined(separator: ", ")
    switch argument {
    case .choice(let word), .text(let word):
      if let index = words.firstIndex(of: word) { return index }
      throw mismatch(expected: listing, found: word.quoted)
    default:
      throw mismatch(argument, expected: listing)
    }
  }
}
