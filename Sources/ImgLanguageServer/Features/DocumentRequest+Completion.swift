import ImgWorkbench

extension DocumentRequest {
  private struct CompletionList: Encodable {
    struct Item: Encodable {
      let label: String
      let kind: Int
      let detail: String?
      let documentation: String?
      let sortText: String
      let textEdit: RangeEdit
    }

    /// What is offered depends on the letters so far, so the client may not just narrow the list.
    let isIncomplete = true
    let items: [Item]
  }

  static func completion(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    struct Parameters: Decodable {
      struct Context: Decodable {
        let triggerCharacter: String?
      }

      let context: Context?
    }
    // A slash opens the menu for a path, but not for a division.
    let wantsPaths = try request.message.parameters(as: Parameters.self).context?.triggerCharacter == "/"
    let found = request.analyze().completions(at: try request.offset())
    let range = request.positions.range(of: found.replacing)
    let items = found.items.filter { !wantsPaths || $0.kind == .file || $0.kind == .folder }.enumerated().map
    { rank, item in
      CompletionList.Item(
        label: item.label, kind: number(of: item.kind), detail: item.detail.nonEmpty,
        documentation: item.summary.nonEmpty,
        sortText: String(10 * RecipeDocument.Completions.itemLimit + rank),
        textEdit: RangeEdit(range: range, newText: item.insertion))
    }
    return CompletionList(items: items)
  }

  /// The protocol's `CompletionItemKind`.
  private static func number(of kind: RecipeDocument.Completions.Item.Kind) -> Int {
    switch kind {
    case .filter, .function: 3
    case .label: 5
    case .value: 6
    case .module: 9
    case .member: 10
    case .keyword: 14
    case .file: 17
    case .folder: 19
    case .choice: 20
    }
  }
}

extension String {
  var nonEmpty: String? { isEmpty ? nil : self }
}
