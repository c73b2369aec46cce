import FoundationEssentials

/// A request, a notification or a response of JSON-RPC. Its parameters are decoded once the method tells their type.
struct IncomingMessage {
  private struct Envelope: Decodable {
    enum CodingKeys: CodingKey {
      case id, method, result, error
    }

    let id: RequestID?
    let method: String?
    let isResponse: Bool

    init(from decoder: any Decoder) throws {
      let fields = try decoder.container(keyedBy: CodingKeys.self)
      id = try fields.decodeIfPresent(RequestID.self, forKey: .id)
      method = try? fields.decode(String.self, forKey: .method)
      isResponse = fields.contains(.result) || fields.contains(.error)
    }
  }

  private struct Body<Parameters: Decodable>: Decodable {
    let params: Parameters
  }

  /// Decodes from any valid JSON.
  private struct Anything: Decodable {
    init(from decoder: any Decoder) {}
  }

  private let data: Data
  private let envelope: Envelope

  init(_ bytes: [UInt8]) throws(ResponseError) {
    // An editor may pass on a file's invalid UTF-8.
    data = Data(String(decoding: bytes, as: UTF8.self).utf8)
    guard let envelope = try? JSONDecoder().decode(Envelope.self, from: data) else {
      throw (try? JSONDecoder().decode(Anything.self, from: data)) == nil
        ? ResponseError(.parseError, "the message is not JSON")
        : ResponseError(.invalidRequest, "a message is an object, and its id is a whole number or a string")
    }
    self.envelope = envelope
  }

  var id: RequestID? { envelope.id }
  var method: String? { envelope.method }
  var isResponse: Bool { envelope.isResponse }

  func parameters<Parameters: Decodable>(as type: Parameters.Type = Parameters.self) throws(ResponseError)
    -> Parameters
  {
    do {
      return try JSONDecoder().decode(Body<Parameters>.self, from: data).params
    } catch {
      let path: [any CodingKey] =
        switch error as? DecodingError {
        case .keyNotFound(let key, let context): context.codingPath + [key]
        case .typeMismatch(_, let context), .valueNotFound(_, let context): context.codingPath
        default: []
        }
      let name = path.isEmpty ? "params" : path.map(\.stringValue).joined(separator: ".")
      throw ResponseError(.invalidParams, "'\(name)' is missing or wrong")
    }
  }
}

enum RequestID: Codable, Equatable {
  case number(Int)
  case text(String)

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    self = try (try? value.decode(Int.self)).map(Self.number) ?? .text(value.decode(String.self))
  }

  func encode(to encoder: any Encoder) throws {
    switch self {
    case .number(let number): try number.encode(to: encoder)
    case .text(let text): try text.encode(to: encoder)
    }
  }
}
