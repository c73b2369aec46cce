import ImgDSL
import ImgWorkbench

private struct DocumentSymbol: Encodable {
  let name: String
  let detail: String?
  let kind: Int
  let range: TextRange
  let selectionRange: TextRange
  let children: [DocumentSymbol]

  init(_ item: RecipeDocument.OutlineItem, _ positions: TextPositions) {
    (name, detail, kind) = (item.name, item.detail.nonEmpty, item.kind.number)
    (range, selectionRange) = (positions.range(of: item.range), positions.range(of: item.nameRange))
    children = item.children.map { DocumentSymbol($0, positions) }
  }
}

private struct SymbolInformation: Encodable {
  let name: String
  let kind: Int
  let location: Location
  var containerName: String?
}

extension RecipeDocument.OutlineItem.Kind {
  /// The protocol's `SymbolKind`.
  fileprivate var number: Int {
    switch self {
    case .module: 2
    case .param: 7
    case .output: 8
    case .definition: 12
    case .value: 13
    }
  }
}

extension DocumentRequest {
  static func symbols(_ request: Self) -> (any Encodable)? {
    let outline = request.analyze().outline
    if request.client.takesNestedSymbols { return outline.map { DocumentSymbol($0, request.positions) } }
    func flat(_ item: RecipeDocument.OutlineItem, in container: String?) -> SymbolInformation {
      let location = Location(uri: request.uri, range: request.positions.range(of: item.range))
      return SymbolInformation(
        name: item.name, kind: item.kind.number, location: location, containerName: container)
    }
    let all = outline.flatMap { item in [flat(item, in: nil)] + item.children.map { flat($0, in: item.name) }
    }
    return Array(all.prefix(ServerLimits.locations))
  }
}

extension Session {
  func workspaceSymbols(_ message: IncomingMessage) throws(ResponseError) -> any Encodable {
    struct Parameters: Decodable {
      let query: String
    }
    let query = try message.parameters(as: Parameters.self).query
    let locator = Locator(documents, asking: nil)
    return RecipeSearch(folders: client.folders)
      .definitions(matching: query, openTexts: documents.texts, host: .forOneRequest).compactMap {
        item, file in
        locator.location(of: item.nameRange, in: file).map {
          SymbolInformation(name: item.name, kind: item.kind.number, location: $0)
        }
      }
  }
}
