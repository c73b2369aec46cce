import ImgDSL
import ImgWorkbench

/// A request about one open document.
struct DocumentRequest {
  typealias Feature = (DocumentRequest) throws(ResponseError) -> (any Encodable)?

  let message: IncomingMessage
  let uri: DocumentURI
  let text: String
  let positions: TextPositions
  let client: ClientSettings
  private let documents: OpenDocuments

  static func feature(for method: String) -> Feature? {
    switch method {
    case "textDocument/completion": completion
    case "textDocument/signatureHelp": signatureHelp
    case "textDocument/hover": hover
    case "textDocument/definition": definition
    case "textDocument/references": references
    case "textDocument/documentHighlight": highlights
    case "textDocument/prepareRename": prepareRename
    case "textDocument/rename": rename
    case "textDocument/documentSymbol": symbols
    case "textDocument/formatting": formatting
    case "textDocument/documentColor": colors
    case "textDocument/colorPresentation": colorPresentations
    case "textDocument/semanticTokens/full": semanticTokens
    default: nil
    }
  }

  /// Nil if the server does not have the document's text.
  init?(_ message: IncomingMessage, about uri: DocumentURI, in session: Session) {
    guard let text = session.documents[uri]?.text else { return nil }
    (self.message, self.uri, self.text, positions) = (message, uri, text, TextPositions(text))
    (client, documents) = (session.client, session.documents)
  }

  var locator: Locator { Locator(documents, asking: uri) }
  var search: RecipeSearch { RecipeSearch(folders: client.folders) }

  /// Nothing is kept between requests, so an import that has changed on disk is never out of date.
  func analyze() -> RecipeDocument {
    RecipeDocument(text, path: documents[uri]?.path, host: .forOneRequest, openTexts: documents.texts)
  }

  func offset() throws(ResponseError) -> Int {
    positions.offset(of: try message.parameters(as: PositionParameters.self).position)
  }
}

extension RecipeHost {
  static var forOneRequest: RecipeHost {
    RecipeHost(cancellation: Cancellation(timeout: ServerLimits.seconds))
  }
}
