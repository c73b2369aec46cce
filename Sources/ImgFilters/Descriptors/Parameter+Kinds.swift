import ImgGraph

// In each of these, `key` is the name of the input in Core Image, and no default makes the parameter required.

extension Parameter<Double> {
  /// A plain number. A percentage is a hundredth.
  package static func number(
    _ name: String, _ summary: String, default defaultValue: Argument? = nil, identity: Argument? = nil,
    limits: ClosedRange<Double> = -1e6...1e6, slider: ClosedRange<Double>, key: String? = nil
  ) -> Self {
    Self(
      name, summary, type: .number, default: defaultValue, identity: identity, limits: limits, slider: slider,
      key: key
    ) { try $1.limited($1.number($0), to: limits) }
  }

  /// A length, read in pixels.
  package static func length(
    _ name: String, _ summary: String, default defaultValue: Argument? = nil, identity: Argument? = nil,
    limits: ClosedRange<Double> = 0...1e6, slider: ClosedRange<Double>,
    of side: ParameterType.Side = .shorter,
    key: String? = nil
  ) -> Self {
    Self(
      name, summary, type: .length(side), default: defaultValue, identity: identity, limits: limits,
      slider: slider, key: key
    ) { try $1.length($0, of: side, limits: limits) }
  }

  /// An angle, read in radians clockwise, which is the positive direction when y runs down.
  package static func angle(
    _ name: String, _ summary: String, default defaultValue: Argument? = nil, identity: Argument? = nil,
    slider: ClosedRange<Double> = -180...180, key: String? = nil
  ) -> Self {
    Self(name, summary, type: .angle, default: defaultValue, identity: identity, slider: slider, key: key) {
      try $1.angle($0)
    }
  }
}

extension Parameter<Int> {
  package static func integer(
    _ name: String, _ summary: String, default defaultValue: Argument? = nil, identity: Argument? = nil,
    limits: ClosedRange<Double>, slider: ClosedRange<Double>? = nil, key: String? = nil
  ) -> Self {
    Self(
      name, summary, type: .integer, default: defaultValue, identity: identity, limits: limits,
      slider: slider ?? limits, key: key
    ) { argument, binder in
      let value = try binder.limited(binder.number(argument), to: limits)
      guard value == value.rounded() || binder.spelling == .coreImage else {
        throw binder.error("must be a whole number, not \(value.literal)")
      }
      return Int(saturating: value, rounding: .towardZero)
    }
  }

  /// The `seed` of a filter that makes noise.
  package static var seed: Self {
    integer(
      "seed", "Another seed gives another pattern.", default: 0, limits: 0...16_777_215, slider: 0...100)
  }
}

extension Parameter<Bool> {
  package static func boolean(
    _ name: String, _ summary: String, default defaultValue: Argument, key: String? = nil
  ) -> Self {
    Self(name, summary, type: .boolean, default: defaultValue, key: key) { argument, binder in
      if case .boolean(let value) = argument { return value }
      guard binder.spelling == .coreImage else { throw binder.mismatch(argument, expected: "true or false") }
      return try binder.number(argument) != 0
    }
  }
}

extension Parameter<SIMD2<Double>> {
  /// A position, read in absolute coordinates with y down.
  package static func point(
    _ name: String, _ summary: String, default defaultValue: Argument? = nil, key: String? = nil
  ) -> Self {
    Self(name, summary, type: .point, default: defaultValue, key: key) { try $1.point($0) }
  }

  /// The usual `center`, in the middle of the picture by default.
  package static func center(_ summary: String = "The centre of the effect.") -> Self {
    point("center", summary, default: [.percent(50), .percent(50)], key: "inputCenter")
  }

  /// A distance along each axis, read with y down.
  package static func offset(
    _ name: String, _ summary: String, default defaultValue: Argument? = nil, identity: Argument? = nil,
    key: String? = nil
  ) -> Self {
    Self(name, summary, type: .offset, default: defaultValue, identity: identity, key: key) {
      try $1.offset($0)
    }
  }
}

extension Parameter<Rectangle> {
  package static func rectangle(
    _ name: String, _ summary: String,
    default defaultValue: Argument? = [0, 0, .percent(100), .percent(100)],
    key: String? = nil
  ) -> Self {
    Self(name, summary, type: .rectangle, default: defaultValue, key: key) { try $1.rectangle($0) }
  }
}

extension Parameter<Anchor> {
  package static func anchor(_ name: String, _ summary: String, default word: String) -> Self {
    Self(name, summary, type: .anchor, default: .choice(word)) { argument, binder in
      if case .list = argument { return .point(try binder.point(argument)) }
      return .aligned(Anchor.names[try binder.choice(argument, among: ParameterType.anchor.choices)].value)
    }
  }
}

extension Parameter<ColorValue> {
  package static func color(
    _ name: String, _ summary: String, default defaultValue: ColorValue? = nil, identity: ColorValue? = nil,
    key: String? = nil
  ) -> Self {
    Self(
      name, summary, type: .color, default: defaultValue.map(Argument.color),
      identity: identity.map(Argument.color), key: key
    ) { try $1.color($0) }
  }
}

extension Parameter<[Double]> {
  /// A flat list of plain numbers.
  package static func numbers(
    _ name: String, _ summary: String, count: ClosedRange<Int>, default defaultValue: Argument? = nil,
    identity: Argument? = nil, key: String? = nil
  ) -> Self {
    Self(name, summary, type: .list, default: defaultValue, identity: identity, key: key) {
      argument, binder in
      try binder.list(argument, count: count).map { try binder.limited(binder.number($0), to: -1e9...1e9) }
    }
  }
}

extension Parameter<String> {
  package static func text(
    _ name: String, _ summary: String, default defaultValue: Argument? = nil, key: String? = nil
  ) -> Self {
    Self(name, summary, type: .text, default: defaultValue, key: key) { try $1.text($0) }
  }

  /// A file's name, to be read through the call's environment.
  package static func path(_ name: String, _ summary: String) -> Self {
    Self(name, summary, type: .path) { try $1.text($0) }
  }
}

extension Parameter<ImageGraph> {
  package static func image(_ name: String, _ summary: String, key: String? = nil) -> Self {
    Self(name, summary, type: .image, key: key) { argument, binder in
      guard case .image(let image) = argument else { throw binder.mismatch(argument, expected: "an image") }
      return image
    }
  }
}

extension Parameter where Value: CaseIterable & RawRepresentable<String> & Sendable {
  /// One of an enumeration's cases, spelled as its raw value.
  package static func choice(
    _ name: String, _ summary: String, default defaultValue: Value? = nil, key: String? = nil
  ) -> Self {
    let cases = Array(Value.allCases)
    let words = cases.map(\.rawValue)
    return Self(
      name, summary, type: .choice(words), default: defaultValue.map { .choice($0.rawValue) }, key: key
    ) {
      cases[try $1.choice($0, among: words)]
    }
  }
}
