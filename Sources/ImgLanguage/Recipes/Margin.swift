import ImgSyntax

/// How far a value may be from what a test expects: half of the last decimal that each number is written with.
package struct Margin: Sendable {
  /// 0 for a whole number, and for anything that is worked out.
  package private(set) var width: Double = 0
  private var elements: [Margin] = []

  private init() {}

  init(of expression: Expression, in file: SourceFile) {
    switch expression.kind {
    case .negation(let inner), .parenthesized(let inner): self.init(of: inner, in: file)
    case .list(let parts):
      self.init()
      elements = parts.map { Margin(of: $0, in: file) }
    case .number:
      self.init()
      let numeral = file.text(of: expression.span).prefix { $0.isNumber || ".eE+-".contains($0) }
      let mantissa = numeral.prefix { $0.isNumber || $0 == "." }
      guard mantissa.contains(".") else { return }
      let zeros = String(mantissa.map { $0 == "." ? $0 : "0" })
      width = Double(zeros + "5" + numeral.dropFirst(mantissa.count)) ?? 0
    default: self.init()
    }
  }

  package subscript(index: Int) -> Margin { index < elements.count ? elements[index] : Margin() }
}
