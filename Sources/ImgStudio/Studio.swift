import ImgDSL
import ImgSystem

package struct StudioOptions: Sendable {
  /// All that recipes may read, and where a new one is saved.
  package var folder = FilePath(".").canonical
  /// From `folder`. The file need not exist yet.
  package var recipePath: String?
  package var picturePath: String?
  /// In place of a picture.
  package var canvas: Image?
  /// 0 picks a free one.
  package var port: UInt16 = 0
  package var reading = ReadOptions()
  package var writing = WriteOptions()
  /// Words the way past a limit, which is a flag of the command.
  package var advice: @Sendable (Remedy) -> String? = { _ in nil }

  package init() {}
}

/// Serves the studio's page for as long as it lives.
package final class Studio {
  package static var isAvailable: Bool { HTTPServer.isAvailable }

  private let server: HTTPServer
  private let token: String

  /// With the token.
  package var address: String { "http://127.0.0.1:\(server.port)/?token=\(token)" }

  package init(options: StudioOptions, context: RenderContext) throws(ImageError) {
    let router = Router(desk: try Desk(options: options, context: context))
    do {
      server = try HTTPServer(port: options.port, receive: router.receive)
    } catch {
      throw ImageError(
        .unwritableOutput, "cannot listen on port \(options.port): \(error)",
        hint: options.port == 0 ? nil : "leave --port out, and a free one is chosen")
    }
    token = router.gate.token
    router.gate.open(onPort: server.port)
  }
}
