import ImgFilters

/// A function on values that every recipe has.
package struct BuiltInFunction: Sendable {
  package let name: String
  package let summary: String
  /// Empty for a function that takes any number of values.
  package let parameters: [String]
  /// The defaults of the last parameters.
  let defaults: [Double]
  /// Whether a small change in what goes in can make a large one in what comes out.
  private(set) var isAbrupt = false
  let body: @Sendable ([Value]) throws(Problem) -> Value

  package static let all: [BuiltInFunction] = ranges + arithmetic + trigonometry + conversions
  static let byName: [String: BuiltInFunction] = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }

  init(
    _ name: String, _ parameters: [String], defaults: [Double] = [], _ summary: String,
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
    _ name: String, _ parameters: [String], defaults: [Double] = [], _ summary: String,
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

  /// As in `clamp(value, low = 0, high = 1)`.
  package var signature: String {
    let parts = parameters.indices.map { index in
      parameters[index] + (defaultValue(at: index).map { " = \($0.literal)" } ?? "")
    }
    return "\(name)(\(parameters.isEmpty ? "a, b, ..." : parts.joined(separator: ", ")))"
  }

  func defaultValue(at index: Int) -> Double? {
    let position = index - (parameters.count - defaults.count)
    return position >= 0 ? defaults[position] : nil
  }
}
