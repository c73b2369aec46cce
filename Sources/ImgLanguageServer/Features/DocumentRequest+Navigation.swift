import ImgWorkbench

extension DocumentRequest {
  static func definition(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    request.analyze().definition(at: try request.offset()).flatMap(request.locator.location)
  }

  static func references(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    struct Parameters: Decodable {
      struct Context: Decodable {
        let includeDeclaration: Bool?
      }

      let context: Context?
    }
    let includesDefinition =
      try request.message.parameters(as: Parameters.self).context?.includeDeclaration ?? true
    return request.analyze().occurrences(at: try request.offset(), in: request.search)
      .filter { includesDefinition || !$0.isDefinition }.prefix(ServerLimits.locations).map(\.place)
      .compactMap(request.locator.location)
  }

  static func highlights(_ request: Self) throws(ResponseError) -> (any Encodable)? {
    struct DocumentHighlight: Encodable {
      let range: TextRange
      let kind: Int
    }
    let (read, write) = (2, 3)
    return request.analyze().occurrences(at: try request.offset()).map {
      DocumentHighlight(
        range: request.positions.range(of: $0.place.range), kind: $0.isDefinition ? write : read)
    }
  }
}
