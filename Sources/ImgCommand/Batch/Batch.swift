import ImgCodecs
import ImgDSL
import ImgLanguage
import ImgRender
import ImgSystem

/// Takes many pictures through one recipe, several at a time.
struct Batch: Sendable {
  let recipe: Recipe
  let overrides: [String: Override]
  let folder: String
  let readOptions: ReadOptions
  let writeOptions: WriteOptions
  let isForced: Bool
  let isDryRun: Bool
  let context: RenderContext
  let provenance: Provenance
  let record: BatchRecord
  let log: BatchLog

  func run(_ items: [BatchItem]) {
    let options = context.renderer.options
    let crew = Crew(threadCount: options.threadCount, byteLimit: options.memoryLimit)
    crew.run(count: items.count) {
      // Kept from picture to picture, so that a thread reads a colour table only once.
      let files = FileEnvironment(options: readOptions, host: RecipeHost(context: context))
      return { process(items[$0], files: files, crew: crew) }
    }
  }

  private func process(_ item: BatchItem, files: FileEnvironment, crew: Crew) {
    var isCurrent = item.products.map { _ in false }
    var failure: Failure?
    do {
      let input = try FileContent(path: item.input.path)
      isCurrent = item.products.map {
        !isForced
          && provenance.isCurrent($0, at: path(of: $0), input: input, entries: record.entries(for: $0.name))
      }
      let stale = zip(item.products, isCurrent).filter { !$1 }.map(\.0)
      if !stale.isEmpty, !isDryRun { try render(stale, of: item, content: input, files: files, crew: crew) }
    } catch {
      failure = Failure(error)
    }
    let outcome: BatchLog.Status = failure != nil ? .failed : isDryRun ? .pending : .written
    log.finish(item, statuses: isCurrent.map { $0 ? .unchanged : outcome }, failure: failure)
  }

  private func render(
    _ products: [BatchItem.Product], of item: BatchItem, content: FileContent, files: FileEnvironment,
    crew: Crew
  ) throws {
    let file = try ImageFile(path: item.input.path, options: readOptions.fileOptions)
    let input = Image(file, options: readOptions)
    // A step that measures the picture decodes it already.
    let evaluation = try crew.reserving(Self.decoderBytes(for: file)) {
      try recipe.checked.evaluate(input: input.graph, overrides: overrides, host: files)
    }
    let references = provenance.references(to: evaluation.files)
    let outputs = products.map { product in
      let graph = evaluation.outputs.last { $0.name == product.output }?.image ?? evaluation.image
      return Output(
        input.derived(graph), to: Target(destination: .path(path(of: product)), format: item.format))
    }
    let source = FilePath(item.input.path).canonical
    if let link = outputs.first(where: { FilePath($0.target.name).canonical == source }) {
      throw Failure.failed("\(link.target.name) is a link to this picture, which would be lost")
    }
    try FilePath(folder).appending(item.input.name).folder.makeFolder()
    let report = try crew.reserving(bytesNeeded(for: outputs.map(\.image), from: file, share: crew.share)) {
      try context.write(outputs, options: writeOptions)
    }
    record.append(
      products.compactMap {
        provenance.entry(for: $0, at: path(of: $0), input: content, references: references)
      })
    log.mention(
      diagnostics: evaluation.warnings, warnings: input.warnings + files.notes + report.warnings,
      notes: report.remarks)
  }

  private func path(of product: BatchItem.Product) -> String { FilePath(folder).appending(product.name).text }

  /// Some decoders hold the whole picture, a progressive JPEG's at two bytes a sample.
  private static func decoderBytes(for file: ImageFile) -> Int { 2 * file.raster.byteCount }

  /// A generous guess will do for small pictures, and spares them being planned twice.
  private func bytesNeeded(for images: [Image], from file: ImageFile, share: Int) -> Int {
    let resultPixels = images.reduce(0.0) { $0 + Double($1.width) * Double($1.height) }
    let guess = 32 * (resultPixels + Double(file.raster.width) * Double(file.raster.height))
    if guess <= Double(share) { return Int(guess) }
    guard let plan = try? context.explain(images) else { return .max }
    // Some encoders hold the whole picture too.
    return plan.peakByteCount + Self.decoderBytes(for: file) + Int(min(4 * resultPixels, 1e15))
  }
}
