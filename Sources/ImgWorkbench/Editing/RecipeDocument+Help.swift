import ImgLanguage
import ImgSyntax

extension RecipeDocument {
  /// The parameters of the call that is being written.
  package struct SignatureHelp: Sendable {
    /// Such as `sepia(intensity = 1)`.
    package let label: String
    package let summary: String
    /// Each has a range of UTF-8 bytes in `label`.
    package let parameters: [(range: Range<Int>, summary: String)]
    package let activeParameter: Int?
  }

  /// What a word stands for. All of it is plain text.
  package struct Hover: Sendable {
    package let range: Range<Int>
    /// How it is called or defined.
    package let usage: String
    /// May be empty.
    package let summary: String
    /// Such as "number", for a value of the recipe's own.
    package let type: String?
    package let parameters: [(name: String, summary: String)]
  }

  package func signatureHelp(at offset: Int) -> SignatureHelp? {
    guard let call = cursor(at: offset).call, let entry = ManualEntry(call.callee) else { return nil }
    return SignatureHelp(
      label: entry.usage, summary: entry.summary, parameters: entry.parameters.map { ($0.range, $0.summary) },
      activeParameter: call.parameter)
  }

  package func hover(at offset: Int) -> Hover? {
    let offset = sourceOffset(of: offset)
    guard let word = analysis.word(at: offset) ?? reservedValue(at: offset),
      let entry = ManualEntry(word.referent)
    else { return nil }
    var type: ValueType?
    if case .symbol(let symbol) = word.referent, symbol.definition == nil { type = symbol.type }
    return Hover(
      range: offsets.range(of: word.span), usage: entry.usage, summary: entry.summary, type: type?.rawValue,
      parameters: entry.parameters.filter { !$0.summary.isEmpty }.map { ($0.name, $0.summary) })
  }

  private func reservedValue(at offset: Int) -> (span: Span, referent: Referent)? {
    analysis.tree.tokens.first { ($0.kind == .it || $0.kind == .input) && $0.span.touches(offset) }
      .map { ($0.span, .builtInValue($0.text)) }
  }
}
