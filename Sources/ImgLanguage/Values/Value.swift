import ImgGraph
import ImgSyntax

/// What an expression gives.
enum Value: Sendable {
  case number(Quantity)
  /// 1 for true and 0 for false.
  case truth(Magnitude)
  /// `origin` is where it, or its first part, was written. As a path, it starts from that file's folder.
  case text(String, origin: SourceLocation? = nil)
  case choice(String)
  /// Red, green, blue and alpha: straight, 0 to 1, and sRGB-encoded unless a formula in linear light sampled it.
  case color([Magnitude], isLinear: Bool = false)
  case list(ValueList)
  indirect case image(ImageGraph)
  /// Not known while checking, lost to an error, or waiting for a measurement. Nothing done with it is reported,
  /// unless its type rules it out. `element` is the type of a list's elements.
  case unknown(ValueType?, element: ValueType? = nil, wait: Waits.Ticket? = nil)

  init(_ number: Double, _ unit: NumberUnit? = nil) { self = .number(Quantity(.fixed(number), unit)) }
  init(_ truth: Bool) { self = .truth(.fixed(truth ? 1 : 0)) }

  init(colorBits bits: UInt32) {
    self = .color([24, 16, 8, 0].map { .fixed(Double(bits >> $0 & 0xFF) / 255) })
  }

  init(channels: some Sequence<Magnitude>) {
    self = .list(ValueList(channels.map { .number(Quantity($0)) }))
  }

  var type: ValueType? {
    switch self {
    case .number: .number
    case .truth: .boolean
    case .text: .text
    case .choice: .choice
    case .color: .color
    case .list: .list
    case .image: .image
    case .unknown(let type, _, _): type
    }
  }

  var image: ImageGraph? { if case .image(let image) = self { image } else { nil } }

  /// How a message names it.
  var noun: String {
    switch self {
    case .list(let list): "a list of \(list.elements.count)"
    case .choice(let word): "the choice \(TerminalText.quoted(word))"
    default: type?.noun ?? "a value"
    }
  }

  /// Whether it differs from pixel to pixel.
  var varies: Bool {
    switch self {
    case .number(let quantity): quantity.magnitude.fixed == nil
    case .truth(let indicator): indicator.fixed == nil
    case .color(let channels, _): channels.contains { $0.fixed == nil }
    case .list(let list): list.varies
    default: false
    }
  }

  var isKnown: Bool {
    switch self {
    case .unknown: false
    case .list(let list): list.isKnown
    default: true
    }
  }

  /// How many values it is made of. Long text counts as several, for the time that it takes.
  var size: Int {
    switch self {
    case .list(let list): list.size
    case .text(let text, _): 1 + text.utf8.count / 64
    default: 1
    }
  }

  /// The number of elements, if it is a list.
  var count: Int? { if case .list(let list) = self { list.elements.count } else { nil } }

  /// The type that all the elements of a list have, if they have one.
  var elementType: ValueType? {
    switch self {
    case .list(let list): list.elementType
    case .unknown(_, let element, _): element
    default: nil
    }
  }

  /// Whether it is of a type, or might be.
  func fits(_ types: ValueType...) -> Bool { type.map(types.contains) ?? true }
}

package enum ValueType: String, Sendable {
  case number, boolean, text, choice, color, list, image

  var noun: String {
    switch self {
    case .text: "text"
    case .color: "a colour"
    case .image: "an image"
    default: "a \(rawValue)"
    }
  }
}

/// A list that knows its size and depth. Lists can share elements, so walking one could take very long.
final class ValueList: Sendable {
  let elements: [Value]
  let size: Int
  let depth: Int
  let varies: Bool
  let isKnown: Bool
  let lacksTicket: Bool
  let elementType: ValueType?

  init(_ elements: [Value]) {
    self.elements = elements
    size = elements.reduce(1) { $0 + $1.size }
    depth = 1 + elements.reduce(0) { if case .list(let inner) = $1 { max($0, inner.depth) } else { $0 } }
    varies = elements.contains(where: \.varies)
    isKnown = elements.allSatisfy(\.isKnown)
    lacksTicket = !isKnown && elements.contains(where: \.lacksTicket)
    let type = elements.first?.type
    elementType = elements.allSatisfy { $0.type == type } ? type : nil
  }

  /// The list as a value, unless it is past a limit.
  func withinLimits() throws(Problem) -> Value {
    guard size <= EvaluationLimits.listSize + 1 else { throw .longList }
    guard depth <= SyntaxLimits.nesting else {
      throw .value("this list is nested deeper than the limit of \(SyntaxLimits.nesting) levels")
    }
    return .list(self)
  }
}
