import FoundationEssentials

/// A message of JSON-RPC to the client.
enum OutgoingMessage: Encodable {
  case result(RequestID, (any Encodable)?)
  /// The id is nil if it could not be read.
  case failure(RequestID?, ResponseError)
  case notification(method: String, any Encodable)
  case request(RequestID, method: String, any Encodable)

  private enum Field: CodingKey {
    case jsonrpc, id, result, error, method, params
  }

  var bytes: [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    // Only a number that is not finite would fail, and no message holds one.
    return (try? encoder.encode(self)).map(Array.init) ?? []
  }

  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    try fields.encode("2.0", forKey: .jsonrpc)
    switch self {
    case .result(let id, let result):
      try fields.encode(id, forKey: .id)
      if let result {
        try fields.encode(result, forKey: .result)
      } else {
        try fields.encodeNil(forKey: .result)
      }
    case .failure(let id, let error):
      try fields.encode(id, forKey: .id)
      try fields.encode(error, forKey: .error)
    case .request(let id, let method, let parameters):
      try fields.encode(id, forKey: .id)
      fallthrough
    case .notification(let method, let parameters):
      try fields.encode(method, forKey: .method)
      try fields.encode(parameters, forKey: .params)
    }
  }
}

struct ResponseError: Error, Encodable {
  enum Code: Int, Encodable {
    case parseError = -32700
    case invalidRequest = -32600
    case methodNotFound = -32601
    case invalidParams = -32602
    case serverNotInitialized = -32002
    case requestFailed = -32803
  }

  let code: Code
  let message: String

  init(_ code: Code, _ message: String) {
    self.code = code
    self.message = message
  }
}
