import ImgSystem
import Testing

@testable import ImgStudio

@Suite(.enabled(if: Studio.isAvailable), .timeLimit(.minutes(1))) struct HTTPServerTests {
  private let request = Array("GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n".utf8)

  @Test func anAnswerMayTakeLongerThanAConnectionMayIdle() throws {
    let server = try HTTPServer(port: 0, idleSeconds: 2) { _ in
      .accepted(body: { _ in }) {
        SystemThread.sleep(seconds: 3.2)
        return Response(body: .bytes(Array("late".utf8)))
      }
    }
    let connection = try RunningStudio.connection(toPort: server.port)
    try connection.write(request)
    #expect(
      String(decoding: try connection.readToEnd(limit: 10_000), as: UTF8.self).hasSuffix("\r\n\r\nlate"))
    withExtendedLifetime(server) {}
  }

  @Test func hangingUpCancelsTheWork() throws {
    let events = Locked<[String]>([])
    let server = try HTTPServer(port: 0) { request in
      let abandonment = request.abandonment
      return .accepted(body: { _ in }) {
        events.withLock { $0.append(abandonment.isCancelled ? "cancelled at once" : "started") }
        for _ in 0..<30_000 where !abandonment.isCancelled { SystemThread.sleep(seconds: 0.001) }
        events.withLock { $0.append(abandonment.isCancelled ? "cancelled" : "finished") }
        return Response(body: .bytes([]))
      }
    }
    func wait(forEvents count: Int) {
      while events.withLock({ $0.count < count }) { SystemThread.sleep(seconds: 0.001) }
    }
    let connection = try RunningStudio.connection(toPort: server.port)
    try connection.write(request)
    wait(forEvents: 1)
    shutdown(connection.rawValue, Int32(SHUT_RDWR))
    wait(forEvents: 2)
    #expect(events.withLock { $0 } == ["started", "cancelled"])
    withExtendedLifetime(server) {}
  }
}
