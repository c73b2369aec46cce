import ImgWorkbench

extension DocumentRequest {
  private struct Hover: Encodable {
    let contents: [String: String]
    let range: TextRange
  }

  private struct SignatureHelp<Label: Encodable>: Encodable {
    struct Parameter: Encodable {
      let label: Label
      let documentation: String?
    }

    struct Signature: Encodable {
      let label: String
      let documentation: String?
      let parameters: [Parameter]
    }

    let signatures: [Signature]
    let activeSignature = 0
    let activeParameter: Int

    init(_ help: RecipeDocument.SignatureHelp, label: (Range<Int>) -> Label) {
      let parameters = help.parameters.map {
        Parameter(label: label($0.range), documentation: $0.summary.nonEmpty)
      }
      signatures = [
        Signature(label: help.label, documentation: help.summary.nonEmpty, parameters: parameters)
      ]
      // Left out, it would mean the first.
      activeParameter = help.activeParameter ?? parameters.count
    }
  }

  static func hover(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    guard let hover = request.analyze().hover(at: try request.offset()) else { return nil }
    let isMarkdown = request.client.readsMarkdown
    func prose(_ text: String) -> String { isMarkdown ? Markdown.paragraph(text) : text }
    let parts = [
      isMarkdown ? Markdown.codeBlock(hover.usage) : hover.usage, prose(hover.summary),
      hover.type.map { "Type: \($0)" } ?? "",
      hover.parameters.map { "- " + prose("\($0.name): \($0.summary)") }.joined(separator: "\n"),
    ]
    return Hover(
      contents: [
        "kind": isMarkdown ? "markdown" : "plaintext",
        "value": parts.filter { !$0.isEmpty }.joined(separator: "\n\n"),
      ], range: request.positions.range(of: hover.range))
  }

  static func signatureHelp(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    guard let help = request.analyze().signatureHelp(at: try request.offset()) else { return nil }
    guard request.client.takesParameterOffsets else {
      let bytes = Array(help.label.utf8)
      return SignatureHelp(help) { String(decoding: bytes[$0], as: UTF8.self) }
    }
    let positions = TextPositions(help.label)
    return SignatureHelp(help) { [$0.lowerBound, $0.upperBound].map(positions.utf16Offset) }
  }
}
