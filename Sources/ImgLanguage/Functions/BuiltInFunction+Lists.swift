import ImgFilters
import ImgSyntax

extension BuiltInFunction {
  static let lists: [BuiltInFunction] = [
    BuiltInFunction(
      "range", ["from", "to", "step"], defaults: [nil, nil],
      "The numbers from one up to another, which is left out. With one number, from 0 up to it", body: range),
    BuiltInFunction("sum", ["list"], "The sum of a list of numbers, lists or colours", body: sum),
    BuiltInFunction("count", ["value"], "How many elements a list has, or characters a text", body: count)
      .walkingText,
    BuiltInFunction(
      "slice", ["value", "from", "to"], defaults: [nil],
      "A part of a list or a text, without the position 'to'. A negative position counts from the end",
      body: slice
    ).walkingText,
  ]

  private static func range(_ values: [Value]) throws(Problem) -> Value {
    let given = values.filter { !$0.isOmitted }
    guard !given.contains(where: \.varies) else {
      throw .type(
        "'range' cannot differ from pixel to pixel", hint: "go over the whole range, and choose with 'if'")
    }
    guard let numbers = try numbers(in: .list(ValueList(given)), for: "range") else {
      return .unknown(.list, element: .number)
    }
    // Zero is the same in every unit.
    var parts: [Double] = []
    let unit = try Quantity.combining(numbers.filter { $0.magnitude.fixed != 0 }) { magnitudes in
      var rest = magnitudes.compactMap(\.fixed)[...]
      parts = numbers.map { $0.magnitude.fixed == 0 ? 0 : rest.popFirst() ?? 0 }
      return .fixed(0)
    }.unit
    guard parts.allSatisfy(\.isFinite) else { throw .value("'range' needs finite numbers") }
    if values[1].isOmitted { parts.insert(0, at: 0) }
    let (start, step) = (parts[0], parts.count > 2 ? parts[2] : 1)
    guard step != 0 else { throw .value("the step of 'range' cannot be 0") }
    // Rounding must not let `range(0, 0.3, 0.1)` reach its end.
    let count = max(((parts[1] - start) / step - 1e-9).rounded(.up), 0)
    guard count <= Double(EvaluationLimits.listSize) else { throw .longList }
    return .list(ValueList((0..<Int(count)).map { Value(start + Double($0) * step, unit) }))
  }

  private static func sum(_ values: [Value]) throws(Problem) -> Value {
    guard values[0].fits(.list) else { throw .type("'sum' takes a list, not \(values[0].noun)") }
    guard case .list(let list) = values[0] else {
      return .unknown(values[0].elementType == .number ? .number : nil)
    }
    if let wrong = list.elements.first(where: { !$0.fits(.number, .list, .color) }) {
      let hint = wrong.fits(.text) ? "for text, write 'join(list, separator)'" : nil
      throw .type("'sum' adds numbers, lists or colours, not \(wrong.noun)", hint: hint)
    }
    var total = list.elements.first ?? Value(0)
    for element in list.elements.dropFirst() {
      // A long list among many numbers would take each of them into all its elements.
      guard total.size <= element.size || total.size * list.elements.count <= EvaluationLimits.listSize else {
        throw .longList
      }
      total = try BinaryOperator.add.apply(total, element)
    }
    return total
  }

  private static func count(_ values: [Value]) throws(Problem) -> Value {
    switch try sequence(values[0], for: "count") {
    case .list(let list): Value(Double(list.elements.count))
    case .text(let text, _): Value(Double(text.count))
    default: .unknown(.number)
    }
  }

  private static func slice(_ values: [Value]) throws(Problem) -> Value {
    let whole = try sequence(values[0], for: "slice")
    let start = try values[1].wholeNumber(for: "'from'")
    let end = values[2].isOmitted ? Int.max : try values[2].wholeNumber(for: "'to'")
    guard let start, let end else { return .unknown(whole.type, element: whole.elementType) }
    func part<Parts: Collection>(of parts: Parts) -> Parts.SubSequence {
      let count = parts.count
      let ends = [start, end].map { ($0 < 0 ? $0 + count : $0).clamped(to: 0...count) }
      return parts.prefix(ends[1]).dropFirst(ends[0])
    }
    switch whole {
    case .list(let list): return .list(ValueList(Array(part(of: list.elements))))
    case .text(let text, let origin): return .text(String(part(of: text)), origin: origin)
    default: return .unknown(whole.type, element: whole.elementType)
    }
  }

  private static func sequence(_ value: Value, for name: String) throws(Problem) -> Value {
    guard value.fits(.list, .text) else { throw .type("'\(name)' takes a list or text, not \(value.noun)") }
    return value
  }
}
