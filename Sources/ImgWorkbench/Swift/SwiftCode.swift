import ImgFilters

/// A Swift expression, and what its surroundings must know of it. Interpolating one into another keeps that.
struct SwiftCode {
  /// From loosest to tightest.
  enum Binding: Comparable { case conditional, or, and, comparison, sum, product, prefix, postfix }

  struct Call {
    let method: String
    /// Each with its label.
    let arguments: [SwiftCode]

    var text: String { ".\(method)(\(arguments.map(\.text).joined(separator: ", ")))" }
  }

  /// The code before the calls.
  private(set) var receiver: String
  /// The methods that are called on that in turn. They are kept apart so that a long line can be broken.
  private(set) var calls: [Call] = []
  /// The variables that it reads.
  private(set) var names: Set<String> = []
  var canThrow = false
  /// The compiler's work grows steeply with these.
  var operatorCount: Int = 0
  var binding = Binding.postfix
  /// Its value, if that is the same on every call.
  var constant: Argument?

  init(_ text: String, constant: Argument? = nil) { (receiver, self.constant) = (text, constant) }

  init(variable: String, constant: Argument? = nil) {
    self.init(variable, constant: constant)
    names = [variable]
  }

  /// The items with commas between them.
  init(listing items: [SwiftCode]) {
    self = items.dropFirst().reduce(items.first ?? "") { "\($0), \($1)" }
  }

  var text: String { receiver + calls.map(\.text).joined() }
  var isVariable: Bool { names == [text] }
  /// The constant, if it is written out.
  var literal: Argument? { names.isEmpty ? constant : nil }

  /// In parentheses, if it binds more loosely than that.
  func bound(_ least: Binding) -> SwiftCode { binding < least ? "(\(self))" : self }

  /// With a method called on it.
  func calling(_ call: Call) -> SwiftCode {
    var result = bound(.postfix)
    result.calls.append(call)
    for argument in call.arguments { result.absorb(argument) }
    (result.canThrow, result.constant) = (true, nil)
    return result
  }

  /// As the result of an operator.
  func operation(_ binding: Binding) -> SwiftCode {
    var result = self
    (result.binding, result.operatorCount) = (binding, operatorCount + 1)
    return result
  }

  private mutating func absorb(_ other: SwiftCode) {
    names.formUnion(other.names)
    canThrow = canThrow || other.canThrow
    operatorCount += other.operatorCount
  }
}

extension SwiftCode: ExpressibleByStringInterpolation {
  struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var code = SwiftCode("", constant: nil)

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ text: String) { code.receiver += text }
    mutating func appendInterpolation(raw text: String) { appendLiteral(text) }

    mutating func appendInterpolation(_ other: SwiftCode) {
      appendLiteral(other.text)
      code.absorb(other)
    }
  }

  init(stringLiteral text: String) { self.init(text, constant: nil) }
  init(stringInterpolation: StringInterpolation) { self = stringInterpolation.code }
}
