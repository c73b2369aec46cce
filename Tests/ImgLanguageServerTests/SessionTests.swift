import ImgSystem
import TestSupport
import Testing

@testable import ImgLanguageServer

@Suite struct SessionTests {
  @Test(arguments: [
    ("", -32700), ("{", -32700), (String(repeating: "[", count: 100_000), -32700), ("[]", -32600),
    ("3", -32600),
    (#"{"id": 1}"#, -32600), (#"{"id": 1, "method": 2}"#, -32600),
    (#"{"id": [], "method": "shutdown"}"#, -32600),
    (#"{"id": 1e999, "method": "shutdown"}"#, -32600), (#"{"id": 1, "method": "nope"}"#, -32601),
    (#"{"id": 1, "method": "textDocument/hover"}"#, -32602),
    (#"{"id": 1, "method": "initialize", "params": {}}"#, -32600),
  ])
  func answersABadMessageAndGoesOn(json: String, code: Int) {
    let client = TestClient()
    #expect(client.send(json).map(\.error.code.number) == [code])
    #expect(client.open("untitled:1", "nope").first?.params.diagnostics.elements.count == 1)
  }

  @Test(arguments: [#"{"id": 1, "result": null}"#, #"{"method": "$/cancelRequest"}"#, #"{"method": "nope"}"#])
  func passesOverWhatNeedsNoAnswer(json: String) {
    #expect(TestClient().send(json).isEmpty)
  }

  @Test func keepsToThePhases() {
    let client = TestClient(isInitialized: false)
    #expect(client.send(#"{"id": "a", "method": "shutdown"}"#).map(\.error.code.number) == [-32002])
    #expect(client.open("untitled:1", "nope").isEmpty)
    #expect(
      client.send(#"{"id": "b", "method": "initialize", "params": {"capabilities": 3}}"#).map(\.id.string)
        == ["b"])
    #expect(client.send(#"{"id": 2, "method": "shutdown"}"#).map(\.result.isNull) == [true])
    #expect(client.ask("hover", "untitled:1").error.code.number == -32600)
  }

  @Test(arguments: [
    (["shutdown", "exit"], true), (["exit", "shutdown"], false), (["shutdown"], true), ([], false),
  ])
  func endsWellOnlyAfterShutdown(methods: [String], isOrderly: Bool) throws {
    let stream = (["initialize"] + methods).map { method in
      let body = #"{\#(method == "exit" ? "" : #""id": 1, "#)"method": "\#(method)", "params": {}}"#
      return "Content-Length: \(body.utf8.count)\r\n\r\n\(body)"
    }
    let folder = try TemporaryFolder()
    let input = try FileDescriptor(path: folder.write(stream.joined().utf8, to: "input"))
    let output = FileDescriptor(rawValue: creat(folder["output"], 0o600))
    #expect(LanguageServer.serve(input: input, output: output) == isOrderly)
    #expect(try folder.read("output").starts(with: "Content-Length: ".utf8))
  }

  @Test func checksImportersWhenAnImportOpensChangesAndCloses() throws {
    let (folder, client) = (try TemporaryFolder(), TestClient())
    let (main, library) = ("file://\(folder.path)/main.fx", "file://\(folder.path)/%C3%A9%20b.fx")
    func errors(_ replies: [Reply]) -> [Int] {
      replies.filter { $0.params.uri.string == main }.map(\.params.diagnostics.elements.count)
    }
    #expect(errors(client.open(main, #"import \"é b.fx\"; glow"#)) == [1])
    #expect(errors(client.open(library, "def glow = it")) == [0])
    #expect(
      client.ask("definition", main, #", "position": {"line": 0, "character": 18}"#).result.uri.string
        == library)
    #expect(errors(client.notify("didChange", library, #", "contentChanges": [{"text": ""}]"#)) == [1])
    #expect(errors(client.open("untitled:other", "")) == [])
    try folder.write("def glow = it".utf8, to: "é b.fx")
    #expect(errors(client.notify("didClose", library)) == [0])
  }

  @Test func aDivisionOpensNoMenu() {
    let client = TestClient()
    client.open("untitled:1", "blur(4 /")
    let position = #", "position": {"line": 0, "character": 8}"#
    #expect(!client.ask("completion", "untitled:1", position).result.items.elements.isEmpty)
    let typed = client.ask("completion", "untitled:1", position + #", "context": {"triggerCharacter": "/"}"#)
    #expect(typed.result.isIncomplete.value != nil && typed.result.items.elements.isEmpty)
  }

  @Test func followsChangesToRanges() {
    let client = TestClient()
    client.open("untitled:1", #"let a = \"😀\";nope"#)
    let range = #"{"start": {"line": 0, "character": 15}, "end": {"line": 0, "character": 17}}"#
    let replies = client.notify(
      "didChange", "untitled:1", #", "contentChanges": [{"range": \#(range), "text": "ir"}]"#)
    #expect(replies.map(\.params.diagnostics.elements.count) == [0])
  }

  @Test func makesNoEditsAfterAChangeThatItCouldNotRead() {
    let client = TestClient()
    client.open("untitled:1", "blur( 1 )")
    let replies = client.notify("didChange", "untitled:1", #", "contentChanges": [{"text": 3}]"#)
    #expect(replies.first?.params.diagnostics.elements.map(\.severity.number) == [2])
    #expect(client.ask("formatting", "untitled:1").result.isNull)
    client.notify("didChange", "untitled:1", #", "contentChanges": [{"text": "blur( 2 )"}]"#)
    #expect(client.ask("formatting", "untitled:1").result.elements.map(\.newText.string) == ["blur(2)\n"])
  }

  @Test func aCheckGivesWayToAMessageAndIsMadeLater() {
    let client = TestClient()
    client.open("untitled:1", "nope")
    client.session.documents.markAllStale()
    client.session.checksAreSlow = true
    client.session.checkStaleDocuments { true }
    #expect(client.session.documents.stale.count == 1)
    #expect(client.send(#"{"method": "nope"}"#).map(\.params.diagnostics.elements.count) == [1])
  }

  @Test func limitsTheOpenText() throws {
    var documents = OpenDocuments()
    let text = String(repeating: "a", count: 8 << 20)
    for number in 0..<8 { try documents.set(text, version: 1, for: DocumentURI(path: "/\(number).fx")) }
    #expect(throws: ResponseError.self) {
      try documents.set("a", version: 1, for: DocumentURI(path: "/last.fx"))
    }
    #expect(documents.texts.count == 8)
  }
}
