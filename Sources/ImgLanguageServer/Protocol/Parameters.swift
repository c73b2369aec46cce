/// What most requests start with.
struct DocumentParameters: Decodable {
  struct Identifier: Decodable {
    let uri: DocumentURI
  }

  let textDocument: Identifier
}

struct PositionParameters: Decodable {
  let position: Position
}

struct WorkspaceFolder: Decodable {
  let uri: DocumentURI
}

/// The parts of `initialize` that make a difference. What is missing or wrong counts as not offered.
struct ClientSettings {
  var folders: [String] = []
  var readsMarkdown: Bool = true
  var takesParameterOffsets: Bool = false
  var takesNestedSymbols: Bool = false
  var watchesFiles: Bool = false
}

extension ClientSettings: Decodable {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  init(from decoder: any Decoder) throws {
    let root = try decoder.container(keyedBy: Key.self)
    func value<Value: Decodable>(_ type: Value.Type, at path: String) -> Value? {
      let keys = path.split(separator: ".").map { Key(stringValue: String($0)) }
      let owner = keys.dropLast().reduce(Optional(root)) {
        try? $0?.nestedContainer(keyedBy: Key.self, forKey: $1)
      }
      return keys.last.flatMap { try? owner?.decode(type, forKey: $0) }
    }
    func offers(_ path: String) -> Bool { value(Bool.self, at: "capabilities." + path) == true }

    let listed = value([WorkspaceFolder].self, at: "workspaceFolders")?.map(\.uri) ?? []
    let uris = listed.isEmpty ? value(DocumentURI.self, at: "rootUri").map { [$0] } ?? [] : listed
    folders = uris.prefix(ServerLimits.workspaceFolders).compactMap(\.path)
    readsMarkdown =
      value([String].self, at: "capabilities.textDocument.hover.contentFormat")?.contains("markdown") ?? true
    takesParameterOffsets = offers(
      "textDocument.signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport")
    takesNestedSymbols = offers("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport")
    watchesFiles = offers("workspace.didChangeWatchedFiles.dynamicRegistration")
  }
}
