import FoundationEssentials
import ImgDSL
import ImgSystem

/// Checks each request, reads its body, and hands it to the part of the studio that answers it.
struct Router: Sendable {
  /// Enough for the longest recipe, however JSON escapes it.
  static let messageLimit: Int = 8_000_000
  static let pictureLimit: Int = 2_000_000_000

  let desk: Desk
  let gate = Gate()

  func receive(_ request: Request) -> Reception {
    do {
      let path = try gate.admit(request)
      let exchange = Exchange(desk: desk, abandonment: request.abandonment)
      let name = FilePath(request.query("name") ?? "").name
      switch (request.method, path.joined(separator: "/")) {
      case ("GET", _), ("HEAD", _):
        return try collecting(request, limit: 0) { _ in try answer(fetching: path, exchange) }
      case ("POST", "picture"): return try storing(request) { try exchange.open(picture: $0, named: name) }
      case ("POST", "recipe-text"):
        return try storing(request) { try exchange.text(ofRecipe: $0, named: name) }
      case ("POST", let route):
        return try collecting(request, limit: Self.messageLimit) { try answer(route, body: $0, exchange) }
      default: throw Refusal(.notFound, "the studio takes only GET and POST")
      }
    } catch {
      return .refused(desk.refusal(for: error).response)
    }
  }

  private func answer(fetching path: [String], _ exchange: Exchange) throws -> Response {
    switch path {
    case []: try PageFile.response(named: "index.html", token: gate.token)
    case ["session"]: try exchange.session()
    case ["changes"]: try exchange.changes()
    case ["recipe"]: try Response(json: desk.recipe.read())
    case ["gallery"]: try exchange.gallery()
    case _ where path.count == 2 && path[0] == "exports": try exchange.download(path[1])
    default: try PageFile.response(named: path.joined(separator: "/"), token: gate.token)
    }
  }

  private func answer(_ route: String, body: [UInt8], _ exchange: Exchange) throws -> Response {
    func message<Message: Decodable>() throws(Refusal) -> Message {
      do { return try JSONDecoder().decode(Message.self, from: Data(body)) } catch {
        throw Refusal(.badRequest, "the request is not the JSON that '\(route)' takes")
      }
    }
    return switch route {
    case "analysis": try exchange.analysis(message())
    case "assistance": try exchange.assistance(message())
    case "outline": try exchange.outline(message())
    case "steps": try exchange.changeSteps(message())
    case "swift": try exchange.swift(message())
    case "preview": try exchange.preview(message())
    case "region": try exchange.region(message())
    case "thumbnail": try exchange.thumbnail(message())
    case "levels": try exchange.levels(message())
    case "values": try exchange.values(message())
    case "recipe": try exchange.save(message())
    case "export": try exchange.export(message())
    default: throw Refusal.notFound
    }
  }

  /// Keeps the body in memory.
  private func collecting(_ request: Request, limit: Int, _ answer: @escaping ([UInt8]) throws -> Response)
    throws -> Reception
  {
    try Self.checkLength(of: request, limit: limit)
    var body: [UInt8] = []
    return .accepted(body: { body += $0 }, answer: { answering { try answer(body) } })
  }

  /// Keeps the body in a file that has no name.
  private func storing(_ request: Request, _ answer: @escaping (FileDescriptor) throws -> Response) throws
    -> Reception
  {
    try Self.checkLength(of: request, limit: Self.pictureLimit)
    let file = try FileDescriptor.unlinkedTemporary()
    var stored = Result<Int, any Error>.success(0)
    return .accepted { piece in
      stored = stored.flatMap { count in
        Result { try file.write(piece, at: count) }.map { count + piece.count }
      }
    } answer: {
      answering {
        if case .failure(let error) = stored {
          throw Refusal(.unprocessable, "cannot keep the file: \(error)")
        }
        return try answer(file)
      }
    }
  }

  private func answering(_ work: () throws -> Response) -> Response {
    do { return try work() } catch { return desk.refusal(for: error).response }
  }

  /// The length must be stated, so that too much is refused before any of it is read.
  private static func checkLength(of request: Request, limit: Int) throws(Refusal) {
    guard request.header("Transfer-Encoding") == nil else {
      throw Refusal(.lengthRequired, "the request must state its length")
    }
    guard let length = Int(request.header("Content-Length") ?? "0"), length <= limit else {
      throw Refusal(.tooLarge, "that is more than the studio's limit of \(limit.byteCountDescription)")
    }
  }
}
