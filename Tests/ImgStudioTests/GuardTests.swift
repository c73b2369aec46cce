import Foundation
import ImgStudio
import ImgSystem
import TestSupport
import Testing

@Suite(.enabled(if: Studio.isAvailable)) struct GuardTests {
  let running: RunningStudio

  init() throws { running = try RunningStudio() }

  @Test func onlyTheTokenOpensAnything() throws {
    let wrong = String(running.token.dropLast()) + (running.token.hasSuffix("0") ? "1" : "0")
    let paths = [
      "/", "/?token=", "/?token=\(wrong)", "/\(wrong)/session", "/session", "/studio.js", "/TOKEN/session",
    ]
    for path in paths { #expect(try running.send("GET \(path)").status == 403, "\(path)") }
    #expect(try running.send("POST /recipe").status == 403)
    #expect(try !running.send("GET /").text.contains(running.token))
    let page = try running.send("GET /?token=\(running.token)")
    #expect(page.status == 200 && page.text.contains("<base href=\"/\(running.token)/\">"))
    #expect(page.head.contains("default-src 'self'") && page.head.contains("frame-ancestors 'none'"))
    #expect(try RunningStudio().token != running.token)
  }

  @Test func aForeignHostOrOriginIsRefusedEvenWithTheToken() throws {
    let port = running.port
    func status(_ headers: [String: String]) throws -> Int {
      try running.send("GET /\(running.token)/session", headers: headers).status
    }
    for host in [
      "example.test:\(port)", "127.0.0.1.example.test:\(port)", "127.0.0.1", "127.0.0.1:\(port + 1)",
    ] {
      #expect(try status(["Host": host]) == 403, "\(host)")
    }
    for origin in [
      "http://example.test", "null", "http://127.0.0.1:\(port + 1)", "https://127.0.0.1:\(port)",
    ] {
      #expect(try status(["Origin": origin]) == 403, "\(origin)")
    }
    #expect(try status(["Origin": "http://127.0.0.1:\(port)"]) == 200)
    #expect(try status(["Host": "localhost:\(port)", "Origin": "http://localhost:\(port)"]) == 200)
  }

  @Test func itListensOnTheLoopbackAddressAlone() throws {
    let port = String(running.port + 0x10000, radix: 16, uppercase: true).dropFirst()
    let rows = try ["tcp", "tcp6"].map { FilePath("/proc/net/\($0)") }.filter(\.exists).flatMap {
      String(decoding: try FileDescriptor(path: $0.text).readToEnd(limit: 1 << 26), as: UTF8.self).split(
        separator: "\n")
    }
    let listening = rows.map { $0.split(separator: " ") }.filter {
      $0[1].hasSuffix(":\(port)") && $0[3] == "0A"
    }
    #expect(Set(listening.map { $0[1] }) == ["0100007F:\(port)"])
  }

  @Test func aRecipeReadsOnlyUnderTheWorkingFolder() throws {
    let outer = running.outer
    try outer.write("def ink = solid(red)".utf8, to: "secret.fx")
    try FileManager.default.createSymbolicLink(
      atPath: outer["work/link.png"], withDestinationPath: outer["secret.png"])
    #expect(try running.preview("load(\"in.png\")").status == 200)
    let reads =
      ["../secret.png", outer["secret.png"], "link.png"].map { "load(\"\($0)\")" } + [
        "import \"../secret.fx\""
      ]
    for text in reads {
      let source: [String: Any] = ["text": text, "frame": 0]
      for reply in [
        try running.preview(text), try running.post("export", ["source": source, "format": "png"]),
      ] {
        #expect(reply.status == 422 && reply.text.contains("outside the folder"), "\(text)")
      }
    }
    func completed(_ text: String) throws -> String {
      try running.post("assistance", ["text": text, "offset": text.utf16.count]).text
    }
    #expect(try completed("load(\"" + outer["work"] + "/").contains("in.png"))
    #expect(try !completed("load(\"" + outer["work"] + "/../").contains("secret"))
  }

  @Test(arguments: ["in.png", "../secret.png", "%2e%2e/secret.png", "exports/..", "exports/1", "types.d.ts"])
  func noAddressLeadsToAFile(path: String) throws {
    #expect(try running.get(path).status == 404)
  }

  @Test func tooMuchIsRefusedBeforeItIsSent() throws {
    func status(_ route: String, _ headers: [String: String]) throws -> Int {
      try running.send("POST /\(running.token)/\(route)", headers: headers).status
    }
    #expect(try status("preview", ["Content-Length": "8000001"]) == 413)
    #expect(try status("picture", ["Content-Length": "2000000001"]) == 413)
    #expect(try status("picture", ["Transfer-Encoding": "chunked"]) == 411)
    #expect(try running.preview("", width: 4097).status == 400)
    let long = String(repeating: "#", count: 1_100_000)
    for route in ["analysis", "recipe"] {
      #expect(try running.post(route, ["text": long, "newName": "long"]).status == 413)
    }
    #expect(try running.preview(long).text.contains("limit of 1 MB"))
  }

  @Test(arguments: [
    ("preview", ""), ("preview", "{"), ("outline", "[]"), ("analysis", String(repeating: "[", count: 5000)),
    ("outline", #"{"source": {"text": "", "frame": -1}}"#), ("steps", #"{"text": "noir", "action": "move"}"#),
    ("steps", #"{"text": "noir", "action": "remove", "index": -9223372036854775808}"#),
    ("steps", #"{"text": "noir", "action": "move", "index": 0, "to": 9223372036854775807}"#),
    ("steps", #"{"text": "", "action": "add", "look": {"family": "x", "name": "y"}}"#),
    ("export", #"{"source": {"text": "", "frame": 0}, "format": "doc"}"#),
    ("export", #"{"source": {"text": "", "frame": 0}, "format": "png", "quality": -5}"#),
    (
      "region",
      #"{"source": {"text": "", "frame": 0}, "level": 99, "view": "", "region": {"x": 0, "y": 0, "width": 1, "height": 1}}"#
    ),
    ("picture?name=a.png", "no picture"), ("recipe-text?name=a.fx", "\0\0"),
  ])
  func aWrongRequestGetsAMessageAndEndsNothing(route: String, body: String) throws {
    let reply = try running.post(route, bytes: Array(body.utf8))
    #expect([400, 422].contains(reply.status) && (reply["message"] as? String)?.isEmpty == false)
    #expect(try running.preview("").status == 200)
  }

  @Test func everyFileOfThePageIsInTheProgram() throws {
    let folder = Repository.root + "/Sources/CStudioPage/Page/"
    let names = try FileManager.default.contentsOfDirectory(atPath: folder)
    for name in names where !["index.html", "types.d.ts"].contains(name) {
      #expect(try running.get(name).text == String(contentsOfFile: folder + name, encoding: .utf8), "\(name)")
    }
  }
}
