import ImgWorkbench

/// Keeps the server's texts the same as the editor's.
extension Session {
  private struct Opening: Decodable {
    struct Item: Decodable {
      let text: String
      let version: Int?
    }

    let textDocument: Item
  }

  private struct Changes: Decodable {
    struct Version: Decodable {
      let version: Int?
    }

    struct Change: Decodable {
      let range: TextRange?
      let text: String
    }

    let textDocument: Version
    let contentChanges: [Change]
  }

  private struct FolderChanges: Decodable {
    struct Event: Decodable {
      let added: [WorkspaceFolder]
      let removed: [WorkspaceFolder]
    }

    let event: Event
  }

  func open(_ message: IncomingMessage) throws(ResponseError) {
    let uri = try message.parameters(as: DocumentParameters.self).textDocument.uri
    let item = try? message.parameters(as: Opening.self).textDocument
    try documents.set(item?.text, version: item?.version, for: uri)
  }

  /// After a change that cannot be read, the old text is dropped: an edit that was made for it would damage the new.
  func change(_ message: IncomingMessage) throws(ResponseError) {
    let uri = try message.parameters(as: DocumentParameters.self).textDocument.uri
    guard let document = documents[uri] else { return }
    let changes = try? message.parameters(as: Changes.self)
    let text = changes.flatMap { Self.text(document.text, after: $0.contentChanges) }
    try documents.set(text, version: changes?.textDocument.version, for: uri)
  }

  func close(_ uri: DocumentURI) {
    if documents.close(uri) { publish([], for: uri, version: nil) }
  }

  func changeFolders(_ message: IncomingMessage) throws(ResponseError) {
    let event = try message.parameters(as: FolderChanges.self).event
    let removed = Set(event.removed.compactMap(\.uri.path))
    let folders = client.folders.filter { !removed.contains($0) } + event.added.compactMap(\.uri.path)
    client.folders = Array(folders.prefix(ServerLimits.workspaceFolders))
  }

  /// The server asks for whole texts, but follows ranges too, as long as that is not too much copying.
  private static func text(_ start: String?, after changes: [Changes.Change]) -> String? {
    var (text, copied) = (start, 0)
    for change in changes {
      guard let range = change.range else {
        text = change.text
        continue
      }
      copied += text?.utf8.count ?? 0
      text = text.flatMap {
        copied > ServerLimits.openBytes
          ? nil : $0.applying([TextEdit(range: TextPositions($0).offsets(of: range), text: change.text)])
      }
    }
    return text
  }
}
