import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

extension Replayer {
  /// The draft with a `param`'s default replaced by text that is read as `--set` reads it.
  func draft(_ original: Draft, setting name: String, to text: String) throws -> Draft {
    let declared = original.entries.enumerated().compactMap {
      index, entry -> (index: Int, name: String, span: Span)? in
      guard case .param(let name, let value, _) = entry.statement?.kind else { return nil }
      return (index, name.text, value.span)
    }
    let matches = declared.filter { $0.name == name }
    guard !matches.isEmpty else {
      let names = declared.map(\.name)
      let listing =
        names.isEmpty ? "declare one, as in 'param \(name) = 1'" : "it declares \(names.listed(with: "and"))"
      throw ImageError(
        .invalidArgument, "the recipe has no param named '\(name)'",
        hint: Suggestion.hint(for: name, among: names) ?? listing)
    }
    var draft = original
    for (index, _, span) in matches {
      let entry = draft.entries[index]
      let before = try replay(draft.with(entries: Array(draft.entries[..<index])))
      var session = before.session
      let evaluation = try session.run(entry.source, overrides: [name: .text(text)], in: files(for: before))
      guard let value = evaluation.parameters.first?.value else { continue }
      draft.entries[index] = entry.replacing([(span, Self.literal(value, text, in: entry))])
    }
    return draft
  }

  private static func literal(_ value: Argument, _ text: String, in entry: Entry) -> String {
    switch value {
    case .image:
      "load(\(RecipeFormatter.literal(for: FilePath(text).rebased(from: FilePath(""), to: FilePath(entry.folder)).text)))"
    case .text(let text): RecipeFormatter.literal(for: text)
    default: value.literal
    }
  }
}
