import FoundationEssentials
import ImgDSL
import ImgSystem
import ImgWorkbench

// Answers that render. Pixels go as they are, in 8-bit RGBA, unless a draft will do.
extension Exchange {
  struct Size: Codable {
    static let longestSide: Int = 4096

    let width: Int
    let height: Int

    func checked() throws(Refusal) -> PixelSize {
      guard [width, height].allSatisfy((1...Self.longestSide).contains) else {
        throw Refusal(.badRequest, "the studio shows from 1 to \(Self.longestSide) pixels a side at a time")
      }
      return PixelSize(width: width, height: height)
    }
  }

  struct PreviewRequest: Decodable {
    let source: Source
    let size: Size
    let view: String
    /// Whether JPEG will do. A browser takes longer to receive plain pixels than it does to decode that.
    let isDraft: Bool?
  }

  struct RegionRequest: Decodable {
    struct Box: Decodable {
      let x: UInt32
      let y: UInt32
      let width: Int
      let height: Int
    }

    let source: Source
    /// How many times the picture is halved.
    let level: UInt8
    let region: Box
    let view: String
  }

  struct ThumbnailRequest: Decodable {
    let source: Source
    let look: LookName
    let size: Size
  }

  private struct PixelFacts: Encodable {
    let size: Size
    let whole: Size
    let isDetail: Bool
  }

  private struct Value: Encodable {
    let name: String
    let text: String
  }

  func preview(_ request: PreviewRequest) throws -> Response {
    let box = try request.size.checked()
    return try rendering(request.source, for: request.view) { subject, turn in
      let isJPEG = request.isDraft == true && subject.isOpaque && OutputFormat.jpeg.isAvailable
      let bitmap = try Previewer(context: desk.context).bitmap(
        of: subject, fitting: box, hasAlpha: !isJPEG, turn)
      var response = try Self.response(bitmap, of: subject.image)
      guard isJPEG, let bitmap else { return response }
      let bytes = try desk.uncachedContext.encode(
        Image(bitmap), as: OutputFormat.jpeg, options: WriteOptions(quality: 92))
      (response.contentType, response.body) = ("image/jpeg", .bytes(bytes))
      return response
    }
  }

  func region(_ request: RegionRequest) throws -> Response {
    let (box, level) = (request.region, request.level)
    let size = try Size(width: box.width, height: box.height).checked()
    guard level <= 20, max(box.x, box.y) < 1 << 28 else {
      throw Refusal(.badRequest, "no picture has such a part")
    }
    let region = Region(x: Int(box.x), y: Int(box.y), width: size.width, height: size.height)
    return try rendering(request.source, for: request.view) { subject, turn in
      let scale = 1 / Double(1 << Int(level))
      let bitmap = try Previewer(context: desk.context).bitmap(of: subject, scale: scale, in: region, turn)
      return try Self.response(bitmap, of: subject.image)
    }
  }

  func thumbnail(_ request: ThumbnailRequest) throws -> Response {
    let (look, box) = (try request.look.look(), try request.size.checked())
    return try withSketch(of: request.source) { sketch in
      try desk.renders.run(for: nil, until: abandonment) { turn in
        let (bitmap, isDetail) = try desk.easel.thumbnail(of: look, after: sketch, fitting: box, turn)
        return try Self.response(bitmap, of: nil, isDetail: isDetail)
      }
    }
  }

  /// These two need every pixel. They stay out of the queue, where they would hold up zooming and panning.
  func levels(_ request: SourceRequest) throws -> Response {
    try withSketch(of: request.source) { sketch in
      let image = try desk.easel.subject(of: sketch, abandonment).image
      let counts = try LevelCounts(of: image, in: desk.context, RenderQueue.Turn(cancellation: abandonment))
      return try Response(json: ["channels": counts.channels])
    }
  }

  func values(_ request: SourceRequest) throws -> Response {
    try withSketch(of: request.source) { sketch in
      try Response(
        json: desk.easel.values(of: sketch, abandonment).map { Value(name: $0.name, text: $0.text) })
    }
  }

  private func rendering(
    _ source: Source, for view: String, _ work: (Subject, RenderQueue.Turn) throws -> Response
  )
    throws -> Response
  {
    try withSketch(of: source) { sketch in
      try desk.renders.run(for: view, until: abandonment) { turn in
        try work(desk.easel.subject(of: sketch, turn.cancellation), turn)
      }
    }
  }

  private static func response(_ bitmap: Bitmap?, of image: Image?, isDetail: Bool = false) throws -> Response
  {
    let size = Size(width: bitmap?.width ?? 0, height: bitmap?.height ?? 0)
    let whole = image.map { Size(width: $0.width, height: $0.height) } ?? size
    let facts = try JSONEncoder().encode(PixelFacts(size: size, whole: whole, isDetail: isDetail))
    return Response(
      headers: [("Pixels", String(decoding: facts, as: UTF8.self))], body: .bytes(bitmap?.bytes ?? []))
  }
}
