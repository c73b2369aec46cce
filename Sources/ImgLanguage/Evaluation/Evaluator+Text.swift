import ImgSyntax

extension Evaluator {
  func template(_ parts: [Expression], at span: Span, in context: Context) -> Value {
    let pieces = parts.map { part -> Value in
      if case .string(let text) = part.kind { return .text(text, origin: context.location(part.span)) }
      let value = evaluate(part, in: context)
      do throws(Problem) { return try value.asText(by: #"'\(...)'"#) } catch {
        return fail(error, at: part.span, in: context)
      }
    }
    let text = attempt(at: span, in: context) { () throws(Problem) in try .joining(pieces) }
    return text.type == nil ? .unknown(.text) : text
  }

  /// `"${name}"` is plain text, but is seldom meant so. Nor is `"{name}"`, if the name has a value.
  func warnOfForeignInsertion(in text: String, at span: Span, in context: Context) {
    guard text.utf8.count <= 200, text.utf8.contains(UInt8(ascii: "}")) else { return }
    let written = String(context.file.text(of: span).dropFirst().dropLast())
    let meant = ForeignInsertion.rewriting(written, marks: ["${", "{"]) { _, code in
      let word = String(code.prefix { $0.isLetter || $0.isNumber || $0 == "_" })
      return ["input", "it", "width", "height"].contains(word)
        || state.scopes.find(word, in: \.values, from: context.scope) != nil
    }
    guard meant != written else { return }
    log.warn(
      "braces insert nothing into text", at: context.location(span),
      hint: "to insert the value, write \"\(meant)\"")
  }
}
