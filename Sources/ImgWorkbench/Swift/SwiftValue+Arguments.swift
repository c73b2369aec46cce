import ImgDSL
import ImgFilters

extension SwiftValue {
  /// As the argument of a typed method. Nil if that cannot take it, though the filter may.
  func argument(for info: ParameterInfo) -> SwiftCode? {
    switch (SwiftType(of: info), self) {
    case (.double, .number(let code, let unit)):
      guard unit == .percent else { return unit == .none || unit == .degrees ? code : nil }
      guard case .number(let share, _) = code.literal else {
        return ("\(code.bound(.product)) / 100" as SwiftCode).operation(.product)
      }
      return SwiftCode((share / 100).literal)
    case (.int, _): return wholeNumber
    case (.bool, .boolean(let code)), (.color, .color(let code)), (.string, .text(let code)),
      (.image, .image(let code)):
      return code
    case (.length, _): return length
    case (.position, _), (.area, _), (.lengths, _), (.margins, .list): return list(of: \.length)
    case (.margins, .number(let code, let unit)):
      return unit == .percent || code.literal != nil ? length : length.map { "Margins(\($0))" }
    case (.placement, .list): return list(of: \.length).map { ".point(\($0))" }
    case (.placement, _), (.choice, _):
      // For an optional parameter, Swift would read `.none` as nil.
      guard let word, info.type.choices.contains(word),
        word != "none" || info.defaultValue != nil || info.isRequired
      else { return nil }
      return ".\(raw: SwiftSpelling.camelCase(word))"
    case (.colorList, .image(let code)): return ".image(\(code))"
    case (.colorList, .number): return wholeNumber.map { ".count(\($0))" }
    case (.colorList, _): return list(of: \.colorCode) ?? list(of: \.stop).map { ".stops(\($0))" }
    case (.images, _): return list { if case .image(let code) = $0 { code } else { nil } }
    case (.positions, _): return list { $0.list(of: \.length) }
    case (.rows, _): return list { $0.list(of: \.plainNumber) }
    case (.doubles, _): return list(of: \.plainNumber)
    default: return nil
    }
  }

  private func list(of item: (SwiftValue) -> SwiftCode?) -> SwiftCode? {
    guard case .list(let items) = self else { return nil }
    let codes = items.compactMap(item)
    return codes.count == items.count ? "[\(SwiftCode(listing: codes))]" : nil
  }

  private var plainNumber: SwiftCode? { if case .number(let code, .none) = self { code } else { nil } }
  private var colorCode: SwiftCode? { if case .color(let code) = self { code } else { nil } }

  private var length: SwiftCode? {
    switch self {
    case .number(let code, .none), .number(let code, .pixels): code
    case .number(let code, .percent): ".percent(\(code))"
    default: nil
    }
  }

  /// Only a constant, since `Int(_:)` would cut off a fraction that the filter refuses, and traps on NaN.
  private var wholeNumber: SwiftCode? {
    guard case .number(let value, .none) = code.constant, Int32(exactly: value) != nil else { return nil }
    return code.literal == nil ? "Int(\(code))" : code
  }

  private var word: String? {
    switch code.constant {
    case .choice(let word), .text(let word): word
    default: nil
    }
  }

  private var stop: SwiftCode? {
    guard case .list(let pair) = self, pair.count == 2, let color = pair[0].colorCode,
      let position = pair[1].plainNumber
    else { return nil }
    return "(\(color), \(position))"
  }
}
