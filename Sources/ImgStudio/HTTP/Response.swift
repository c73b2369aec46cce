import CHTTP
import FoundationEssentials
import ImgSystem

struct Response {
  enum Status: UInt32 {
    case ok = 200
    case badRequest = 400
    case forbidden = 403
    case notFound = 404
    case conflict = 409
    /// A newer request took its place.
    case gone = 410
    case lengthRequired = 411
    case tooLarge = 413
    /// The recipe or a file is wrong.
    case unprocessable = 422
    case internalError = 500
  }

  enum Body {
    case bytes([UInt8])
    case file(FileDescriptor, byteCount: Int)
  }

  /// The page loads nothing but its own files, cannot be framed, tells no one its address, and makes no markup of text.
  private static let safeguards: [(String, String)] = [
    (
      "Content-Security-Policy",
      "default-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; "
        + "require-trusted-types-for 'script'"
    ),
    ("Cross-Origin-Resource-Policy", "same-origin"), ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"), ("X-Content-Type-Options", "nosniff"), ("Cache-Control", "no-store"),
  ]

  var status = Status.ok
  var contentType: String = "application/octet-stream"
  var headers: [(String, String)] = []
  var body: Body

  func send(on connection: OpaquePointer) -> Bool {
    let fields = ([("Content-Type", contentType)] + Self.safeguards + headers).map { "\($0)\0\($1)\0" }
      .joined()
    switch body {
    case .bytes(let bytes):
      return imgdsl_http_answer(connection, status.rawValue, fields, bytes, -1, bytes.count)
    case .file(let file, let count):
      return withExtendedLifetime(file) {
        imgdsl_http_answer(connection, status.rawValue, fields, nil, file.rawValue, count)
      }
    }
  }
}

extension Response {
  init(json value: some Encodable, status: Status = .ok) throws {
    self.init(
      status: status, contentType: "application/json", body: .bytes(Array(try JSONEncoder().encode(value))))
  }
}
