import Testing

@testable import ImgLanguageServer

@Suite struct MessageReaderTests {
  private func messages(in stream: String, blockSize: Int = 1 << 16) -> [String] {
    var rest = Array(stream.utf8)[...]
    var reader = MessageReader {
      defer { rest = rest.dropFirst(blockSize) }
      return rest.isEmpty ? nil : Array(rest.prefix(blockSize))
    }
    return AnyIterator { reader.next() }.map {
      if case .body(let bytes) = $0 { String(decoding: bytes, as: UTF8.self) } else { "\($0)" }
    }
  }

  @Test(arguments: [1, 3, 1000])
  func countsBytesHoweverTheyArrive(blockSize: Int) {
    let stream =
      "Content-Length: 4\r\n\r\n😀content-length:2\nContent-Type: x\n\n{}\r\nContent-Length: 0\r\n\r\n"
    #expect(messages(in: stream, blockSize: blockSize) == ["😀", "{}", ""])
  }

  @Test(arguments: [
    ("Content-Length: 1\r\n\r\n{\"a\": 1}", ["{"]), ("Content-Length: -2\r\n\r\n{}", ["withoutLength"]),
    ("Content-Type: x\r\n\r\n{}", ["withoutLength"]), ("Content-Length: 8388609\r\n\r\n{}", ["tooLong"]),
    ("Content-Length: 99999999999999999999999\r\n\r\n{}", ["tooLong"]),
    (String(repeating: "x", count: 100_000), []),
  ])
  func findsTheMessageAfterABadOne(bad: String, expected: [String]) {
    #expect(messages(in: bad + "Content-Length: 2\r\n\r\n[]") == expected + ["[]"])
  }

  @Test func endsInsideAMessage() {
    #expect(messages(in: "Content-Length: 5\r\n\r\n{}") == [])
  }
}
