/// What Core Image declares about one of its filters.
package struct CoreImageFilter: Sendable {
  package struct Input: Sendable {
    package let key: String
    /// Such as "distance", "position" or "image".
    package let type: String
    package let defaultValue: Argument?
    /// Often one that changes the picture, so a signature shows the descriptor's instead.
    package let identity: Argument?
    package let minimum: Double?
    package let maximum: Double?
    package let sliderRange: ClosedRange<Double>?

    /// A parameter as the Core Image spelling shows it. Without a default here, it takes the neutral value.
    func describing(_ declared: ParameterInfo) -> ParameterInfo {
      var info = declared
      info.name = key
      info.defaultValue = defaultValue ?? declared.identity ?? declared.defaultValue
      info.limits = minimum == nil && maximum == nil ? nil : (minimum ?? -.infinity)...(maximum ?? .infinity)
      info.sliderRange = sliderRange
      if declared.type == .boolean, case .number(let value, _) = info.defaultValue {
        info.defaultValue = .boolean(value != 0)
      }
      return info
    }
  }

  package let name: String
  /// Such as "Blur" or "ColorEffect".
  package let category: String
  package let inputs: [Input]
  /// What the filter needs that imgdsl does not have, if anything.
  package let need: String?

  package static var all: [CoreImageFilter] { lines.keys.sorted().compactMap(named) }

  package static func named(_ name: String) -> CoreImageFilter? {
    guard name.hasPrefix("CI"), let line = lines[name] else { return nil }
    let fields = split(line, at: "|")
    return CoreImageFilter(
      name: name, category: fields[2], inputs: fields.dropFirst(3).map(input),
      need: fields[1].isEmpty ? nil : fields[1])
  }

  private static let lines: [String: String] = Dictionary(
    uniqueKeysWithValues: split(table, at: "\n").map {
      (String(decoding: $0.utf8.prefix { $0 != 124 }, as: UTF8.self), $0)
    })

  private static func split(_ text: String, at separator: Unicode.Scalar) -> [String] {
    text.utf8.split(separator: UInt8(ascii: separator), omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self) }
  }

  private static func input(_ text: String) -> Input {
    let fields = split(text, at: ";") + repeatElement("", count: 7)
    func argument(_ field: String) -> Argument? {
      if field.isEmpty { return nil }
      if field.utf8.contains(UInt8(ascii: ",")) {
        return .numbers(split(field, at: ",").compactMap(Double.init))
      }
      return Double(field).map { .number($0, .none) } ?? .text(field)
    }
    let slider = fields[6...7].compactMap(Double.init)
    return Input(
      key: "input" + fields[0], type: fields[1], defaultValue: argument(fields[2]),
      identity: argument(fields[3]),
      minimum: Double(fields[4]), maximum: Double(fields[5]),
      sliderRange: slider.count == 2 && slider[0] <= slider[1] ? slider[0]...slider[1] : nil)
  }
}
