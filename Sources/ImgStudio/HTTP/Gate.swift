import ImgSystem

/// Lets in only the studio's own page. Other programs and other users lack the token, and other sites have another
/// `Host` or `Origin`.
final class Gate: Sendable {
  let token: String = (0..<16).map { _ in String(Int.random(in: 256..<512), radix: 16).dropFirst() }.joined()
  private let hosts = Locked<[String]>([])

  func open(onPort port: Int) {
    // A browser leaves the standard port out.
    hosts.withLock {
      $0 = ["127.0.0.1", "localhost"].flatMap { ["\($0):\(port)"] + (port == 80 ? [$0] : []) }
    }
  }

  /// The request's path without the token, which is its first part or else in its query.
  func admit(_ request: Request) throws(Refusal) -> [String] {
    guard let host = request.header("Host")?.lowercased(), hosts.withLock({ $0.contains(host) }) else {
      throw Refusal(.forbidden, "the studio answers only to 127.0.0.1 and localhost")
    }
    if let origin = request.header("Origin"), origin != "http://\(host)" {
      throw Refusal(.forbidden, "the studio answers only its own page")
    }
    let parts = request.path.split(separator: "/").map(String.init)
    if parts.first.map(isToken) == true { return Array(parts.dropFirst()) }
    guard request.query("token").map(isToken) == true else {
      throw Refusal(
        .forbidden, "the token is missing or wrong", hint: "open the address that the studio printed")
    }
    return parts
  }

  /// Takes the same time wherever the two differ.
  private func isToken(_ text: String) -> Bool {
    text.utf8.count == token.utf8.count && zip(text.utf8, token.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
  }
}
