import CStudioPage
import ImgSystem

/// The page's own files, which are part of the program. No request reaches the file system through them.
enum PageFile {
  private static let contentTypes: [String: String] = [
    ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml",
  ]

  static func response(named name: String, token: String) throws(Refusal) -> Response {
    guard let file = imgdsl_studio_file(name), let type = contentTypes[FilePath(name).extension] else {
      throw .notFound
    }
    var text = String(cString: file)
    if name == "index.html" { text = text.replacing("/TOKEN/", with: "/\(token)/") }
    return Response(contentType: type + "; charset=utf-8", body: .bytes(Array(text.utf8)))
  }
}
