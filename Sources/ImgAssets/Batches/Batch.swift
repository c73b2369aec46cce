import ImgCodecs
import ImgDSL
import ImgRender
import ImgSystem

/// Takes many pictures through one recipe, several at a time, and skips the outputs that are up to date.
package final class Batch: Sendable {
  /// A file of several frames that is passed over. The first release passed over its whole format in a folder.
  private struct Animation: Error {
    let error: ImageError
  }

  private let plan: BatchPlan
  private let context: RenderContext
  private let provenance: Provenance
  private let record: BatchRecord
  private let crew: Crew
  /// Worked out when a picture first loads a file.
  private let outputPaths = Locked<Set<FilePath>?>(nil)

  private var options: BatchOptions { plan.options }

  /// Makes the output folder, if there is anything to write.
  package init(_ plan: BatchPlan, context: RenderContext) throws(ImageError) {
    if plan.count > 0, !plan.options.isDryRun {
      do { try FilePath(plan.options.folder).makeFolder() } catch {
        throw ImageError(.unwritableOutput, describing: error)
      }
    }
    self.plan = plan
    self.context = context
    provenance = try Provenance(recipe: plan.recipe, options: plan.options)
    record = BatchRecord(outputFolder: plan.options.folder, shard: plan.options.shard)
    let limits = context.renderer.options
    crew = Crew(threadCount: limits.threadCount, byteLimit: limits.memoryLimit)
  }

  /// Calls `report` from any thread as each input is finished. Returns a warning if the record could not be kept.
  package func run(report: @escaping @Sendable (BatchOutcome) -> Void) -> String? {
    crew.run(count: plan.count) { [self] in
      // Kept from picture to picture, so that a thread reads a colour table only once.
      let files = FileEnvironment(options: options.reading, host: RecipeHost(context: context))
      return { report(self.process(self.plan.items[$0], files: files)) }
    }
    return record.close()
  }

  private func process(_ item: BatchItem, files: FileEnvironment) -> BatchOutcome {
    var outcome = BatchOutcome(input: item.input.path)
    var isCurrent = item.products.map { _ in false }
    do {
      let input = try FileContent(path: item.input.path)
      isCurrent = item.products.map { product in
        // A strict batch renders again what was made despite a warning, and so meets the warning.
        let entries = record.entries(for: product.name).filter {
          !($0.hadWarning && options.reading.isStrict)
        }
        return !options.isForced
          && provenance.isCurrent(product, at: plan.path(of: product), input: input, entries: entries)
      }
      let stale = zip(item.products, isCurrent).filter { !$1 }.map(\.0)
      if !stale.isEmpty, !options.isDryRun {
        outcome = try render(stale, of: item, content: input, files: files)
      }
    } catch let animation as Animation {
      outcome.notes = [("passed over \(animation.error.message)", animation.error.remedy)]
      return outcome
    } catch {
      outcome.error = ImageError(error, or: .unwritableOutput)
    }
    let status: BatchOutcome.Status = outcome.error != nil ? .failed : options.isDryRun ? .pending : .written
    outcome.files = zip(item.products, isCurrent).map {
      BatchOutcome.File(output: $0.output, path: plan.path(of: $0), status: $1 ? .unchanged : status)
    }
    return outcome
  }

  private func open(_ input: BatchInputs.Input) throws -> PictureFile {
    do { return try PictureFile(path: input.path, options: options.reading) } catch {
      guard case .chooseFrame = error.remedy, input.rule != .always, options.reading.frame == nil,
        !options.reading.isStrict
      else { throw error }
      throw Animation(error: error)
    }
  }

  private func render(
    _ products: [BatchItem.Product], of item: BatchItem, content: FileContent, files: FileEnvironment
  ) throws -> BatchOutcome {
    let picture = try open(item.input)
    let input = picture.image
    var limit = TimeLimit(seconds: options.timeout)
    // A step that measures the picture decodes it already.
    let results = try crew.reserving(picture.file.decoderBytes) {
      try limit.counting { cancellation in
        var files = files
        files.host.cancellation = cancellation
        return try plan.recipe.results(for: input, settings: RecipeSettings(options.settings), in: files)
      }
    }
    let references = provenance.references(to: results.files)
    let outputs = products.map { product in
      let target = Target(destination: .path(plan.path(of: product)), format: item.format)
      return Output(product.output.flatMap { results.outputs[$0] } ?? results.image, to: target)
    }
    try checkNothingIsLost(to: outputs, input: item.input.path, loaded: results.files)
    try FilePath(options.folder).appending(item.input.name).folder.makeFolder()
    let bytes = context.bytesNeeded(
      for: outputs.map(\.image), from: picture.file, as: item.format, share: crew.share)
    let report = try crew.reserving(bytes) {
      try limit.counting { try context.write(outputs, options: options.writing, cancellation: $0) }
    }
    let warnings = results.image.warnings + report.warnings
    record.append(
      products.compactMap { product in
        var entry = provenance.entry(
          for: product, at: plan.path(of: product), input: content, references: references)
        entry?.hadWarning = !warnings.isEmpty && !options.reading.isStrict
        return entry
      })
    return BatchOutcome(
      input: item.input.path, diagnostics: results.warnings, warnings: warnings, notes: report.notes)
  }

  /// The plan saw only stand-ins, and this picture may take the recipe to other files.
  private func checkNothingIsLost(to outputs: [Output], input: String, loaded: [String]) throws(ImageError) {
    let source = FilePath(input).canonical
    if let link = outputs.first(where: { FilePath($0.target.name).canonical == source }) {
      throw ImageError(
        .unwritableOutput, "\(link.target.name) is a link to this picture, which would be lost")
    }
    guard !loaded.isEmpty else { return }
    let written = outputPaths.withLock { paths in
      let known = paths ?? plan.outputPaths()
      paths = known
      return known
    }
    try BatchPlan.check(loaded, areNotAmong: written)
  }
}
