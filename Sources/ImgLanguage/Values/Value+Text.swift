import ImgSyntax

extension Value {
  /// Where text was written.
  var origin: SourceLocation? { if case .text(_, let origin) = self { origin } else { nil } }

  /// The value as `string` writes it.
  ///
  /// - Parameter writer: What a message calls the function.
  func asText(by writer: String) throws(Problem) -> Value {
    guard fits(.number, .boolean, .choice, .text, .color), !varies else {
      let hints: [ValueType?: String] = [
        .list: #"write 'join(list, ", ")'"#, .image: "an image has '.name', '.width' and '.height'",
      ]
      throw .type(
        "\(writer) cannot write \(varies ? "a value that differs at each pixel" : noun)",
        hint: varies ? nil : hints[type])
    }
    if case .text = self { return self }
    return literal.map { Value.text($0) } ?? .unknown(.text)
  }

  /// Texts as one, which as a path starts where its first piece was written.
  static func joining(_ pieces: [Value], separator: String = "") throws(Problem) -> Value {
    var (whole, origin) = ("", SourceLocation?.none)
    for (position, piece) in pieces.enumerated() {
      guard case .text(let text, let place) = piece else { return .unknown(.text) }
      if position > 0 { whole += separator }
      if whole.isEmpty { origin = place ?? origin }
      whole += text
      guard whole.utf8.count <= EvaluationLimits.textBytes else { throw .longText }
    }
    return .text(whole, origin: origin)
  }
}
