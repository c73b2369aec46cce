import FoundationEssentials

/// A document's name, exactly as the client spells it.
struct DocumentURI: Codable, Hashable {
  let text: String

  init(path: String) { text = URL(filePath: path, directoryHint: .notDirectory).absoluteString }

  init(from decoder: any Decoder) throws {
    text = try String(from: decoder)
    guard text.utf8.count <= ServerLimits.uriBytes else {
      throw DecodingError.typeMismatch(
        Self.self, .init(codingPath: decoder.codingPath, debugDescription: "too long"))
    }
  }

  func encode(to encoder: any Encoder) throws { try text.encode(to: encoder) }

  /// Nil unless it names a file of this machine.
  var path: String? {
    guard let url = URL(string: text), url.scheme?.lowercased() == "file",
      ["", "localhost"].contains(url.host()?.lowercased() ?? "")
    else { return nil }
    let path = url.path(percentEncoded: false)
    return path.utf8.first == UInt8(ascii: "/") && !path.utf8.contains(0) ? path : nil
  }
}
