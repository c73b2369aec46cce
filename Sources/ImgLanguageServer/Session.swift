import ImgDSL
import ImgWorkbench

/// One client's conversation with the server, from `initialize` to `exit`.
final class Session {
  enum Phase {
    case uninitialized, running, shutDown
  }

  private(set) var phase = Phase.uninitialized
  private(set) var hasExited = false
  var client = ClientSettings()
  var documents = OpenDocuments()
  /// Whether the last checks took long. The next then give way to a message at once.
  var checksAreSlow = false
  private let write: ([UInt8]) -> Void

  /// - Parameter write: Is given the body of each message to the client.
  init(write: @escaping ([UInt8]) -> Void) { self.write = write }

  func send(_ message: OutgoingMessage) { write(message.bytes) }

  func receive(_ framed: MessageReader.Message) {
    switch framed {
    case .withoutLength:
      send(.failure(nil, ResponseError(.parseError, "the message has no valid Content-Length")))
    case .tooLong:
      let complaint = "a message is longer than the limit of \(ServerLimits.messageBytes >> 20) MB"
      send(.failure(nil, ResponseError(.invalidRequest, complaint)))
      tell(complaint, as: "window/showMessage")
    case .body(let bytes):
      do { receive(try IncomingMessage(bytes)) } catch { send(.failure(nil, error)) }
    }
  }

  private func receive(_ message: IncomingMessage) {
    guard let method = message.method else {
      if !message.isResponse {
        send(.failure(message.id, ResponseError(.invalidRequest, "the message has no method")))
      }
      return
    }
    do {
      guard let id = message.id else { return try note(method, message) }
      send(.result(id, try answer(method, message)))
    } catch {
      if let id = message.id { return send(.failure(id, error)) }
      tell(
        "\(method): \(error.message)",
        as: error.code == .requestFailed ? "window/showMessage" : "window/logMessage")
    }
  }

  private func answer(_ method: String, _ message: IncomingMessage) throws(ResponseError) -> (any Encodable)?
  {
    switch (phase, method) {
    case (.uninitialized, "initialize"):
      client = try message.parameters()
      phase = .running
      return InitializeResult()
    case (.uninitialized, _): throw ResponseError(.serverNotInitialized, "'initialize' comes first")
    case (.shutDown, _): throw ResponseError(.invalidRequest, "only 'exit' may follow 'shutdown'")
    case (_, "initialize"): throw ResponseError(.invalidRequest, "the server has been initialized already")
    case (_, "shutdown"):
      (phase, documents) = (.shutDown, OpenDocuments())
      return nil
    case (_, "workspace/symbol"): return try workspaceSymbols(message)
    case (_, "textDocument/codeAction"): return try codeActions(message)
    default:
      guard let feature = DocumentRequest.feature(for: method) else {
        throw ResponseError(
          .methodNotFound,
          "there is no method '\(method.unicodeScalars.prefix(100).map(String.init).joined())'")
      }
      let uri = try message.parameters(as: DocumentParameters.self).textDocument.uri
      guard let request = DocumentRequest(message, about: uri, in: self) else { return nil }
      return try feature(request)
    }
  }

  private func note(_ method: String, _ message: IncomingMessage) throws(ResponseError) {
    if method == "exit" { hasExited = true }
    guard phase == .running else { return }
    switch method {
    case "initialized" where client.watchesFiles:
      client.watchesFiles = false
      send(.request(.text("watch"), method: "client/registerCapability", WatchRegistration()))
    case "textDocument/didOpen": try open(message)
    case "textDocument/didChange": try change(message)
    case "textDocument/didClose": close(try message.parameters(as: DocumentParameters.self).textDocument.uri)
    case "textDocument/didSave", "workspace/didChangeWatchedFiles": documents.markAllStale()
    case "workspace/didChangeWorkspaceFolders": try changeFolders(message)
    default: break
    }
  }

  private func tell(_ warning: String, as method: String) {
    struct Warning: Encodable {
      let type = 2
      let message: String
    }
    if phase == .running { send(.notification(method: method, Warning(message: "imgdsl: \(warning)"))) }
  }
}
