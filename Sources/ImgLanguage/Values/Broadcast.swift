/// Applies arithmetic on numbers to lists and colours, element by element.
struct Broadcast {
  /// The operator or function, for messages.
  let name: String
  /// Whether two or more colours combine their alphas too. Otherwise the first colour's stays.
  var combinesAlpha = false
  let body: ([Quantity]) throws(Problem) -> Quantity

  func callAsFunction(_ operands: [Value]) throws(Problem) -> Value {
    var numbers: [Quantity] = []
    for operand in operands {
      if case .number(let quantity) = operand { numbers.append(quantity) }
      guard operand.fits(.number, .list, .color) else {
        let hint = "inside 'map', use its channels, as in 'it.rgb'; to combine two images, use 'blend'"
        throw .type(
          "'\(name)' works on numbers, not on \(operand.noun)", hint: operand.fits(.image) ? hint : nil)
      }
    }
    if numbers.count == operands.count { return .number(try body(numbers)) }
    if operands.contains(where: { if case .unknown = $0 { true } else { false } }) {
      let types = operands.map(\.type)
      return .unknown([.list, nil, .color].first(where: types.contains) ?? .number)
    }
    let counts = operands.compactMap(\.count)
    guard let count = counts.first else { return try color(from: operands) }
    if let other = counts.first(where: { $0 != count }) {
      throw .type("'\(name)' needs lists of one length, not of \(count) and \(other)")
    }
    guard count == 3 || count == 4 || !operands.contains(where: { $0.type == .color }) else {
      throw .type(
        "'\(name)' cannot combine a colour with a list of \(count)", hint: "a colour goes with 3 or 4")
    }
    var elements: [Value] = []
    for index in 0..<count { elements.append(try self(operands.map { $0.component(index) })) }
    return .list(ValueList(elements))
  }

  private func color(from operands: [Value]) throws(Problem) -> Value {
    let alphas = operands.compactMap { if case .color(let channels, _) = $0 { channels[3] } else { nil } }
    var channels: [Magnitude] = []
    for index in 0..<(combinesAlpha && alphas.count > 1 ? 4 : 3) {
      guard case .number(let channel) = try self(operands.map { $0.component(index) }) else {
        return .unknown(.color)
      }
      channels.append(channel.plain)
    }
    let isLinear = operands.contains { if case .color(_, true) = $0 { true } else { false } }
    return .color(channels + alphas.prefix(4 - channels.count), isLinear: isLinear)
  }
}

extension Value {
  /// An element of a list, a channel of a colour, or a number itself.
  func component(_ index: Int) -> Value {
    switch self {
    case .list(let list): list.elements[index]
    case .color(let channels, _): .number(Quantity(channels[index]))
    default: self
    }
  }
}
