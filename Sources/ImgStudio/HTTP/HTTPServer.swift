import CHTTP
import ImgDSL
import ImgSystem

/// What a server does with a request, once its headers have come.
enum Reception {
  /// The body is never read.
  case refused(Response)
  /// `body` is given each piece in turn, and then `answer` is asked.
  case accepted(body: (UnsafeRawBufferPointer) -> Void, answer: () -> Response)
}

/// Listens on 127.0.0.1, and serves each connection on a thread of its own.
final class HTTPServer {
  typealias Receiver = @Sendable (Request) -> Reception

  private final class Box<Value> {
    let value: Value
    init(_ value: Value) { self.value = value }
  }

  static var isAvailable: Bool { imgdsl_http_is_available() }

  private let handle: OpaquePointer
  private let receiver: Box<Receiver>
  private let service: UnsafeMutablePointer<imgdsl_http_service>

  var port: Int { Int(imgdsl_http_port(handle)) }

  /// - Parameter port: 0 picks a free one.
  init(port: UInt16, idleSeconds: UInt32 = 120, receive: @escaping Receiver) throws(SystemError) {
    let receiver = Box(receive)
    let service = UnsafeMutablePointer<imgdsl_http_service>.allocate(capacity: 1)
    service.initialize(
      to: imgdsl_http_service(
        context: Unmanaged.passUnretained(receiver).toOpaque(),
        serve: { HTTPServer.serve($0, $1, $2, $3, $4, $5, $6) },
        release: { if let kept = $0 { Unmanaged<Box<Reception>>.fromOpaque(kept).release() } },
        connection_limit: 64,
        idle_seconds: idleSeconds, stack_bytes: 16 << 20))
    guard Self.isAvailable, let handle = imgdsl_http_start(port, service) else {
      let error = SystemError()
      service.deallocate()
      throw error
    }
    (self.handle, self.receiver, self.service) = (handle, receiver, service)
  }

  deinit {
    imgdsl_http_stop(handle)
    service.deallocate()
  }

  private static func serve(
    _ context: UnsafeMutableRawPointer?, _ connection: OpaquePointer?, _ method: UnsafePointer<CChar>?,
    _ path: UnsafePointer<CChar>?, _ bytes: UnsafePointer<CChar>?, _ count: Int,
    _ exchange: UnsafeMutablePointer<UnsafeMutableRawPointer?>?
  ) -> Bool {
    guard let context, let connection, let method, let path, let exchange else { return false }
    guard let kept = exchange.pointee else {
      let request = Request(
        method: String(cString: method), path: String(cString: path), connection: connection)
      let reception = Unmanaged<Box<Receiver>>.fromOpaque(context).takeUnretainedValue().value(request)
      if case .refused(let response) = reception { return response.send(on: connection) }
      exchange.pointee = Unmanaged.passRetained(Box(reception)).toOpaque()
      return true
    }
    guard
      case .accepted(let body, let answer) = Unmanaged<Box<Reception>>.fromOpaque(kept).takeUnretainedValue()
        .value
    else { return false }
    guard count > 0 else { return answer().send(on: connection) }
    body(UnsafeRawBufferPointer(start: bytes, count: count))
    return true
  }
}

/// A request's line and headers. It is valid only while the request is being served.
struct Request {
  let method: String
  let path: String
  fileprivate let connection: OpaquePointer

  func header(_ name: String) -> String? { imgdsl_http_header(connection, name).map(String.init(cString:)) }
  func query(_ name: String) -> String? { imgdsl_http_query(connection, name).map(String.init(cString:)) }

  /// Holds once the client has hung up, as a browser does when the page gives a request up.
  var abandonment: Cancellation {
    let socket = imgdsl_http_socket(connection)
    return Cancellation { imgdsl_http_has_hung_up(socket) }
  }
}
