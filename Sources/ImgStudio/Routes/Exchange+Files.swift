import ImgDSL
import ImgSystem
import ImgWorkbench

// Answers that open, save and export.
extension Exchange {
  struct SaveRequest: Decodable {
    let text: String
    let version: String?
    let newName: String?
  }

  struct ExportRequest: Decodable {
    let source: Source
    let format: String
    let quality: Int?
  }

  private struct Exported: Encodable {
    let path: String
    let name: String
    let notes: [String]
  }

  func open(picture file: FileDescriptor, named name: String) throws -> Response {
    func opened(page: Int?) throws(ImageError) -> Picture {
      var options = desk.options.reading
      options.frame = page
      return try Picture(PictureFile(path: name, from: file, keepsName: true, options: options, for: .frames))
    }
    var picture: Picture
    do { picture = try opened(page: nil) } catch {
      guard case .chooseFrame(let count) = error.remedy else { throw error }
      picture = try opened(page: 0)
      picture.description.facts.insert("only the first of \(count)", at: 2)
    }
    desk.show(picture)
    return try Response(json: picture.description)
  }

  func text(ofRecipe file: FileDescriptor, named name: String) throws -> Response {
    try Response(json: TextMessage(text: RecipeText(path: name, from: file).editable()))
  }

  func save(_ request: SaveRequest) throws -> Response {
    try Response(json: desk.recipe.write(request.text, over: request.version, newName: request.newName))
  }

  /// The browser fetches the file afterwards, so that neither side holds it in memory.
  func export(_ request: ExportRequest) throws -> Response {
    guard let format = OutputFormat.all.first(where: { $0.name == request.format }) else {
      throw Refusal(.badRequest, "no format is named '\(request.format)'")
    }
    var options = desk.options.writing
    options.quality = request.quality ?? options.quality
    let stem = FilePath(desk.picture?.description.name ?? "").withoutExtension
    let name = "\(stem)-\(request.source.output ?? "edited").\(format.fileExtension)"
    let file = try FileDescriptor.unlinkedTemporary()
    let path = file.reopeningPath.text
    let report: WriteReport
    do {
      report = try withSketch(of: request.source) {
        try desk.easel.write($0, to: Target(path: path, as: format), options: options, abandonment)
      }
    } catch {
      throw Refusal(error.status, error.message.replacing(path, with: name), hint: error.hint)
    }
    let number = desk.export.withLock { newest in
      let number = (newest?.number ?? 0) + 1
      newest = (number, file)
      return number
    }
    let notes = (report.warnings + report.notes.map(\.message)).map { $0.replacing(path, with: name) }
    return try Response(json: Exported(path: "exports/\(number)", name: name, notes: notes))
  }

  func download(_ number: String) throws -> Response {
    guard let export = desk.export.withLock({ $0 }), export.number == Int(number) else {
      throw Refusal.notFound
    }
    return Response(body: .file(export.file, byteCount: try export.file.status().size))
  }
}
