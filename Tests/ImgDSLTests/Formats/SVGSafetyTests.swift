import Foundation
import ImgDSL
import TestSupport
import Testing

@testable import ImgCodecs

@Suite(.enabled(if: ImageFormat.svg.isBuiltIn))
struct SVGSafetyTests {
  private static func redPNG(side: Int = 10) throws -> [UInt8] {
    try RenderContext().encode(Image(width: side, height: side).applying(Recipe("solid(red)")), as: .png)
  }

  private static func image(_ type: String, _ bytes: [UInt8]) -> String {
    let text = Data(bytes).base64EncodedString(options: [.lineLength64Characters, .endLineWithLineFeed])
    return "<image width='10' height='10' href='data:\(type);base64,\(text.replacing("\n", with: "&#10;"))'/>"
  }

  /// Each would paint something if it were followed.
  private static func documents(linkingTo base: String) -> [[UInt8]] {
    let (shape, size) = ("<rect width='10' height='10' fill='none'/>", "width='10' height='10'")
    return [
      svg("<image \(size) xlink:href='\(base)red.png'/>"), svg("<use href='\(base)red.svg#shape'/>"),
      svg("<include xmlns='http://www.w3.org/2001/XInclude' href='\(base)red.svg'/>"),
      svg("<style>@import '\(base)red.css';</style>\(shape)"),
      svg("<filter id='f'><feImage href='\(base)red.png'/></filter><rect \(size) filter='url(#f)'/>"),
      svg("<style>@font-face { font-family: a; src: url(\(base)a.ttf) }</style>"),
      svg("<rect \(size) fill='url(\(base)red.svg#paint)'/>"),
      svg(image("image/svg+xml", svg("<image \(size) href='\(base)red.png'/>"))),
      "<?xml-stylesheet type='text/css' href='\(base)red.css'?>".latin1 + svg(shape),
      "<!DOCTYPE svg SYSTEM '\(base)red.dtd' [<!ENTITY e SYSTEM '\(base)red.svg'>]>".latin1 + svg("&e;"),
    ]
  }

  private func expectNothingIsFollowed(to base: String, from folder: TemporaryFolder) throws {
    for document in Self.documents(linkingTo: base) {
      do {
        let image = try Image(contentsOf: folder.write(document, to: "in.svg"))
        #expect(try RenderContext().render(image).bytes.allSatisfy { $0 == 0 })
        #expect(image.warnings.contains { $0.hasSuffix("which are never read") })
      } catch let error as ImageError {
        // An entity that was not read is undefined, and some versions of librsvg say so.
        #expect(document.has("<!DOCTYPE") && error.message.contains("Entity 'e'"))
      }
    }
  }

  @Test func noOtherFileIsRead() throws {
    let folder = try TemporaryFolder()
    try folder.write(Self.redPNG(), to: "red.png")
    try folder.write("rect { fill: red }".utf8, to: "red.css")
    let paint = "<linearGradient id='paint'><stop stop-color='red'/></linearGradient>"
    try folder.write(svg("\(paint)<rect id='shape' width='10' height='10' fill='red'/>"), to: "red.svg")
    for base in ["", folder[""], "file://" + folder[""]] {
      try expectNothingIsFollowed(to: base, from: folder)
    }
  }

  @Test func noAddressIsReached() throws {
    let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    defer { close(listener) }
    var address = sockaddr_in()
    (address.sin_family, address.sin_addr.s_addr) = (sa_family_t(AF_INET), INADDR_LOOPBACK.bigEndian)
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isListening = withUnsafeMutablePointer(to: &address) { pointer in
      pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, size) == 0 && listen(listener, 32) == 0 && getsockname(listener, $0, &size) == 0
      }
    }
    try #require(isListening)
    try expectNothingIsFollowed(
      to: "http://127.0.0.1:\(address.sin_port.bigEndian)/", from: TemporaryFolder())
    var waiting = pollfd(fd: listener, events: Int16(POLLIN), revents: 0)
    #expect(poll(&waiting, 1, 0) == 0)
  }

  @Test func embeddedPicturesAreDrawnAndLimited() throws {
    let file = svg(Self.image("image/png", try Self.redPNG()) + "<a href='page.html'/>")
    #expect(try rendered(file)[5, 5] == [255, 0, 0, 255])
    #expect(try Image(encoded: file).warnings.isEmpty)
    let limit = ReadOptions(maximumPixels: 200)
    let large = [
      ("image/png", try Self.redPNG(side: 20)), ("image/svg+xml", svg("", "width='20' height='20'")),
    ]
    for (type, picture) in large {
      #expect(
        refusal(of: svg(Self.image(type, picture)), options: limit).contains("20 x 20 is more than the limit")
      )
    }
  }

  @Test func aGzipBombIsRefused() throws {
    let spaces = try gzipped([UInt8](repeating: 32, count: 1 << 16))
    let file = try gzipped(svg()) + Array(repeatElement(spaces, count: 2100).joined())
    #expect(refusal(of: file).hasSuffix("more than 128 MB of XML"))
  }

  @Test(arguments: ["", "laugh"])
  func anEntityBombIsRefused(seed: String) {
    let levels = (1...12).map { "<!ENTITY e\($0) '" + String(repeating: "&e\($0 - 1);", count: 10) + "'>" }
    let file = "<!DOCTYPE svg [<!ENTITY e0 '\(seed)'>\(levels.joined())]>".latin1 + svg("<text>&e12;</text>")
    #expect(refusal(of: file).hasSuffix("entities that expand to more than 32 MB"))
    #expect(refusal(of: "<!DOCTYPE svg [<!ENTITY e '&e;'>]>".latin1 + svg("&e;")).hasSuffix("without end"))
  }

  @Test func referencesAndNestingAreLimited() throws {
    func chain(levels: Int, uses: Int) -> [UInt8] {
      let groups = (1...levels).map {
        "<g id='a\($0)'>" + String(repeating: "<use href='#a\($0 - 1)'/>", count: uses)
      }
      let shape = "<rect id='a0' width='10' height='10'/>"
      return svg("<defs>\(shape)\(groups.joined(separator: "</g>"))</g></defs><use href='#a\(levels)'/>")
    }
    #expect(refusal(of: chain(levels: 12, uses: 10)).hasSuffix("more than 5 million shapes"))
    #expect(refusal(of: chain(levels: 3000, uses: 1)).hasSuffix("nested more than 256 deep"))
    #expect(try rendered(chain(levels: 120, uses: 1))[5, 5] == [0, 0, 0, 255])
    #expect(refusal(of: svg(String(repeating: "<g>", count: 5000))).hasSuffix("nested more than 256 deep"))
    let cycle = svg("<g id='a'><rect width='10' height='10'/><use href='#a'/></g>")
    #expect(try rendered(cycle)[5, 5] == [0, 0, 0, 255])
  }

  @Test(arguments: [
    ("<feTurbulence numOctaves='1000000'/>", 1, "64 octaves"),
    ("<feGaussianBlur stdDeviation='2'/>", 2000, "more than 4 GB"),
    ("<feTurbulence numOctaves='60'/>", 100, "take too long"),
    ("<feDiffuseLighting kernelUnitLength='0.01'/>", 1, "more than 4 GB"),
    (
      "<feConvolveMatrix order='21' kernelMatrix='\(String(repeating: "1 ", count: 441))'/>", 1, "400 weights"
    ),
  ])
  func hugeFiltersAreRefused(primitive: String, count: Int, cause: String) {
    let filter = "<filter id='f'>" + String(repeating: primitive, count: count) + "</filter>"
    let file = svg(filter + "<rect width='9' height='9' filter='url(#f)'/>", "width='1000' height='1000'")
    #expect(refusal(of: file).contains(cause))
  }
}
