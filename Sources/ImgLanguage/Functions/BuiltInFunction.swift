import ImgFilters

/// A function on values that every recipe has.
package struct BuiltInFunction: Sendable {
  package let name: String
  package let summary: String
  /// Empty for a function that takes any number of values.
  package let parameters: [String]
  /// The defaults of the last parameters. Nil is for one that may be left out, and is then ``Value/omitted``.
  let defaults: [Double?]
  /// Whether it goes through its text character by character, which takes far longer than copying it.
  private(set) var walksText = false
  /// Whether a small change in what goes in can make a large one in what comes out.
  private(set) var isAbrupt = false
  let body: @Sendable ([Value]) throws(Problem) -> Value

  package static let all: [BuiltInFunction] = ranges + arithmetic + trigonometry + conversions + lists + texts
  static let byName: [String: BuiltInFunction] = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }

  init(
    _ name: String, _ parameters: [String], defaults: [Double?] = [], _ summary: String,
    body: @escaping @Sendable ([Value]) throws(Problem) -> Value
  ) {
    self.name = name
    self.summary = summary
    self.parameters = parameters
    self.defaults = defaults
    self.body = body
  }

  /// A function on numbers that goes element by element over lists.
  init(
    _ name: String, _ parameters: [String], defaults: [Double?] = [], _ summary: String,
    each: @escaping @Sendable ([Quantity]) throws(Problem) -> Quantity
  ) {
    self.init(
      name, parameters, defaults: defaults, summary,
      body: { (values) throws(Problem) in
        try Broadcast(name: name, combinesAlpha: name == "mix", body: each)(values)
      })
  }

  var abrupt: BuiltInFunction {
    var function = self
    function.isAbrupt = true
    return function
  }

  var walkingText: BuiltInFunction {
    var function = self
    function.walksText = true
    return function
  }

  /// As in `clamp(value, low = 0, high = 1)`.
  package var signature: String {
    let parts = parameters.indices.map { index in
      parameters[index]
        + (defaultValue(at: index).map { " = \($0.isOmitted ? "..." : $0.literal ?? "")" } ?? "")
    }
    return "\(name)(\(parameters.isEmpty ? "a, b, ..." : parts.joined(separator: ", ")))"
  }

  func defaultValue(at index: Int) -> Value? {
    let position = index - (parameters.count - defaults.count)
    return position >= 0 ? defaults[position].map { Value($0) } ?? .omitted : nil
  }
}

extension Value {
  /// No recipe can write an empty word.
  static let omitted = Value.choice("")

  var isOmitted: Bool { if case .choice("") = self { true } else { false } }

  /// A whole number without a unit. Nil if it is not known.
  func wholeNumber(for role: String) throws(Problem) -> Int? {
    guard fits(.number), !varies else {
      throw .type("\(role) must be a number, not \(varies ? "one that differs from pixel to pixel" : noun)")
    }
    guard case .number(let quantity) = self, let number = quantity.magnitude.fixed else { return nil }
    guard quantity.unit == nil, number.isFinite, number == number.rounded() else {
      throw .value("\(role) must be a whole number, not \(literal ?? "")")
    }
    return Int(number.clamped(to: -1e15...1e15))
  }
}
