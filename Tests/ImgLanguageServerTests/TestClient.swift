import Foundation

@testable import ImgLanguageServer

/// Talks to a session without a transport.
final class TestClient {
  private var received: [Reply] = []
  private(set) lazy var session = Session { [unowned self] in
    received.append(Reply(value: try? JSONSerialization.jsonObject(with: Data($0))))
  }

  init(isInitialized: Bool = true) {
    if isInitialized { send(#"{"id": 0, "method": "initialize", "params": {"capabilities": {}}}"#) }
  }

  /// Returns what the server sends before it waits again.
  @discardableResult
  func send(_ json: String) -> [Reply] {
    received = []
    session.receive(.body(Array(json.utf8)))
    session.checkStaleDocuments { false }
    return received
  }

  /// - Parameter text: As it stands between the quotes of JSON.
  @discardableResult
  func open(_ uri: String, _ text: String) -> [Reply] {
    send(
      #"{"method": "textDocument/didOpen", "params": {"textDocument": {"uri": "\#(uri)", "text": "\#(text)"}}}"#
    )
  }

  @discardableResult
  func notify(_ method: String, _ uri: String, _ fields: String = "") -> [Reply] {
    send(#"{"method": "textDocument/\#(method)", "params": {"textDocument": {"uri": "\#(uri)"}\#(fields)}}"#)
  }

  func ask(_ method: String, _ uri: String, _ fields: String = "") -> Reply {
    send(
      #"{"id": 1, "method": "textDocument/\#(method)", "params": {"textDocument": {"uri": "\#(uri)"}\#(fields)}}"#
    )
    .last ?? Reply(value: nil)
  }
}

@dynamicMemberLookup
struct Reply {
  let value: Any?

  subscript(dynamicMember key: String) -> Reply { Reply(value: (value as? [String: Any])?[key]) }

  var elements: [Reply] { (value as? [Any] ?? []).map(Reply.init) }
  var string: String? { value as? String }
  var number: Int? { value as? Int }
  var isNull: Bool { value is NSNull }
}
