import Foundation
import ImgDSL
import ImgStudio
import ImgSystem
import TestSupport
import Testing

/// A studio in a folder of its own, and a client that sends it exactly the bytes that a test wants.
struct RunningStudio {
  struct Reply {
    let status: Int
    let head: String
    let body: [UInt8]

    var text: String { String(decoding: body, as: UTF8.self) }
    subscript(key: String) -> Any? {
      ((try? JSONSerialization.jsonObject(with: Data(body))) as? [String: Any])?[key]
    }
  }

  /// The working folder is `work` inside it.
  let outer: TemporaryFolder
  let studio: Studio
  let port: Int
  let token: String

  init(recipe: [UInt8]? = nil, hasPicture: Bool = true) throws {
    outer = try TemporaryFolder()
    try outer.write(recipe ?? [], to: recipe == nil ? "work/.keep" : "work/look.fx")
    let picture = try Image(width: 8, height: 6).applying(Recipe("map([x / 8, y / 6, 0.5, 1])"))
    for name in ["secret.png", "work/in.png"] { try RenderContext().write(picture, to: outer[name]) }
    var options = StudioOptions()
    options.folder = FilePath(outer["work"]).canonical
    options.recipePath = recipe == nil ? nil : "look.fx"
    options.picturePath = hasPicture ? outer["work/in.png"] : nil
    studio = try Studio(options: options, context: RenderContext())
    let match = try #require(
      studio.address.wholeMatch(of: /http:\/\/127\.0\.0\.1:(\d+)\/\?token=([0-9a-f]{32})/))
    (port, token) = (try #require(Int(match.1)), String(match.2))
  }

  func get(_ route: String) throws -> Reply { try send("GET /\(token)/\(route)") }

  func post(_ route: String, _ message: [String: Any]) throws -> Reply {
    try post(route, bytes: Array(JSONSerialization.data(withJSONObject: message)))
  }

  func post(_ route: String, bytes: [UInt8]) throws -> Reply {
    try send("POST /\(token)/\(route)", headers: ["Content-Length": "\(bytes.count)"], body: bytes)
  }

  func preview(_ text: String, width: Int = 8) throws -> Reply {
    try post(
      "preview", ["source": ["text": text, "frame": 0], "size": ["width": width, "height": 8], "view": "v"])
  }

  func send(_ line: String, headers: [String: String] = [:], body: [UInt8] = []) throws -> Reply {
    let connection = try Self.connection(toPort: port)
    let fields = ["Host": "127.0.0.1:\(port)", "Connection": "close"].merging(headers) { $1 }
    let head = "\(line) HTTP/1.1\r\n" + fields.map { "\($0): \($1)\r\n" }.joined() + "\r\n"
    try connection.write(Array(head.utf8) + body)
    let bytes = try connection.readToEnd(limit: 1 << 24)
    let gap = try #require(bytes.firstRange(of: [13, 10, 13, 10]))
    let replyHead = String(decoding: bytes[..<gap.lowerBound], as: UTF8.self)
    let status = try #require(Int(replyHead.split(separator: " ")[1]))
    return Reply(status: status, head: replyHead, body: Array(bytes[gap.upperBound...]))
  }

  static func connection(toPort port: Int) throws -> FileDescriptor {
    let file = FileDescriptor(
      rawValue: socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0))
    var address = sockaddr_in()
    (address.sin_family, address.sin_port) = (sa_family_t(AF_INET), UInt16(port).bigEndian)
    address.sin_addr.s_addr = inet_addr("127.0.0.1")
    let result = withUnsafeBytes(of: address) {
      connect(file.rawValue, $0.bindMemory(to: sockaddr.self).baseAddress, socklen_t($0.count))
    }
    guard result == 0 else { throw SystemError() }
    return file
  }
}
