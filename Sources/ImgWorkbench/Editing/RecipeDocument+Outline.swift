import ImgLanguage
import ImgSyntax

extension RecipeDocument {
  /// A name that the recipe defines.
  package struct OutlineItem: Sendable {
    package enum Kind: Sendable {
      case value, param, definition, module, output
    }

    package let name: String
    package let kind: Kind
    /// A `def`'s parameters, or a value's type. May be empty.
    package let detail: String
    package let nameRange: Range<Int>
    /// Of the whole statement.
    package let range: Range<Int>
    /// All that is defined inside it, at any depth.
    package fileprivate(set) var children: [OutlineItem] = []
  }

  /// In the order of the text. The parameters of `def`s and the names of loops are left out.
  package var outline: [OutlineItem] {
    var items: [OutlineItem] = []
    for item in analysis.symbols.compactMap(outlineItem) {
      if let last = items.last, item.range.upperBound <= last.range.upperBound {
        items[items.count - 1].children.append(item)
      } else {
        items.append(item)
      }
    }
    return items
  }

  private func outlineItem(for symbol: Symbol) -> OutlineItem? {
    let kinds: [Symbol.Kind: OutlineItem.Kind] = [
      .value: .value, .param: .param, .definition: .definition, .module: .module, .output: .output,
    ]
    guard let kind = kinds[symbol.kind], !symbol.name.allSatisfy(\.isWhitespace) else { return nil }
    let (tree, name) = (analysis.tree, symbol.location.span)
    let index = tree.tokenIndices(in: name).lowerBound
    // At most `import "path" as` comes before the name.
    let first = (max(index - 3, 0)...index).last(where: tree.statementStarts.contains)
    let start = min(first.map { tree.tokens[$0].span.start } ?? name.start, name.start)
    let parameters = symbol.definition.map { "(\($0.parameters.map(\.name.text).joined(separator: ", ")))" }
    return OutlineItem(
      name: String(symbol.name.unicodeScalars.prefix(SyntaxLimits.nameBytes)), kind: kind,
      detail: parameters ?? symbol.type?.rawValue ?? "",
      nameRange: offsets.range(of: name), range: offsets.range(of: Span(start, max(symbol.end, name.end))))
  }
}
