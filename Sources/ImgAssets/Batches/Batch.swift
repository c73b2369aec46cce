import ImgDSL
import ImgRender
import ImgSystem

/// Takes many pictures through one recipe, several at a time, and skips the outputs that are up to date.
package final class Batch: Sendable {
  /// Each is an open file while it is rendered.
  private static let outputsInOneRender: Int = 64

  private let plan: BatchPlan
  private let context: RenderContext
  private let provenance: Provenance
  private let outputRecord: OutputRecord
  private let pictureRecord: PictureRecord
  /// Nil if the plan has seen every path.
  private let rivals: Rivals?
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
    provenance = Provenance(recipe: plan.recipe, options: plan.options)
    outputRecord = OutputRecord(options: plan.options)
    pictureRecord = PictureRecord(options: plan.options, provenance: provenance)
    rivals = plan.hasOpenOutputs ? Rivals(plan.allItems) : nil
    let limits = context.renderer.options
    crew = Crew(threadCount: limits.threadCount, byteLimit: limits.memoryLimit)
  }

  /// Calls `report` from any thread as each input is finished. Returns a warning if the record could not be kept.
  package func run(report: @escaping @Sendable (BatchOutcome) -> Void) -> String? {
    crew.run(count: plan.count) { [self] in
      var files = FileEnvironment(options: options.reading)
      return { index in
        files.startNextPicture()
        report(self.outcome(of: self.plan.items[index], files: files))
      }
    }
    return [outputRecord.close(), pictureRecord.close()].compactMap { $0 }.first
  }

  private func outcome(of item: BatchItem, files: FileEnvironment) -> BatchOutcome {
    var outcome = BatchOutcome(input: item.input.path)
    var isRead = false
    do {
      let content = try FileContent(path: item.input.path)
      isRead = true
      try process(item, content: content, files: files, into: &outcome)
    } catch let several as PictureWork.SeveralFrames {
      let (path, message) = (item.input.path, several.error.message)
      outcome.notes = [
        ("passed over " + (message.hasPrefix(path) ? "" : "\(path): ") + message, several.error.remedy)
      ]
    } catch {
      let isEvaluated = outcome.size != nil
      if !isEvaluated {
        outcome.files = plan.fixedOutputs.map { .init(output: $0, path: item.path(of: $0), status: .pending) }
      }
      // A dry run lists what it can tell without the picture.
      if options.isDryRun, isRead, !isEvaluated, !plan.hasOpenOutputs { return outcome }
      outcome.error = ImageError(error, or: .unwritableOutput)
      for index in outcome.files.indices where outcome.files[index].status == .pending {
        outcome.files[index].status = .failed
      }
      if !outcome.files.contains(where: { $0.status == .failed }) {
        outcome.files.append(.init(output: nil, path: nil, status: .failed))
      }
    }
    return outcome
  }

  private func process(
    _ item: BatchItem, content: FileContent, files: FileEnvironment, into outcome: inout BatchOutcome
  )
    throws
  {
    let known = pictureRecord.yield(of: item, content: content)
    if let known {
      try checkNoRivalWins(over: item, known, files: files, describing: &outcome)
      guard outcome.files.contains(where: { $0.status == .pending }), !options.isDryRun else { return }
    }
    var work = try evaluate(item, content: content, files: files)
    let (yield, measuring) = (work.yield, work.frames.measuringWork)
    (outcome.measurementCount, outcome.decodedRows) = (measuring.count, measuring.decodedRows)
    try checkNoRivalWins(over: item, yield, files: files, describing: &outcome)
    guard !options.isDryRun else { return }
    try checkNothingIsLost(
      to: yield.products, input: item.input.path, loaded: work.frames.paths, files: files)
    (outcome.diagnostics, outcome.warnings) = (
      work.frames.diagnostics, work.frames.warnings + measuring.warnings
    )
    var isAsRead: Bool { content.isUntouched && provenance.areUntouched(yield.references) }
    var hadWarning: Bool { !outcome.warnings.isEmpty && !options.reading.isStrict }

    let stale = outcome.files.indices.filter { outcome.files[$0].status == .pending }
    if !stale.isEmpty { try plan.place(of: item.input.name).folder.makeFolder() }
    let unrendered = stale.filter { index in
      guard let (source, byteCount) = outputRecord.copy(yield.products[index]) else { return true }
      (outcome.files[index].copiedFrom, outcome.files[index].byteCount) = (source, byteCount)
      outcome.files[index].status = .written
      return false
    }
    for start in stride(from: 0, to: unrendered.count, by: Self.outputsInOneRender) {
      let indices = Array(unrendered[start...].prefix(Self.outputsInOneRender))
      let report = try work.render(indices)
      outcome.warnings += report.warnings
      outcome.notes += report.notes
      outcome.decodedRows += report.decodedRows
      for (index, size) in zip(indices, report.sizes) {
        (outcome.files[index].status, outcome.files[index].byteCount) = (.written, size.byteCount)
      }
      if isAsRead { outputRecord.add(indices.map { yield.products[$0] }, hadWarning: hadWarning) }
    }
    if isAsRead { pictureRecord.add(yield, of: item, content: content, hadWarning: hadWarning) }
  }

  private func evaluate(_ item: BatchItem, content: FileContent, files: FileEnvironment) throws -> PictureWork
  {
    try PictureWork(
      item, content: content, plan: plan, provenance: provenance, files: files, context: context, crew: crew)
  }

  /// What another input writes.
  private func paths(of other: BatchItem, files: FileEnvironment) -> [String] {
    var files = files
    files.startNextPicture()
    guard let content = try? FileContent(path: other.input.path) else { return [] }
    let yield =
      pictureRecord.yield(of: other, content: content)
      ?? (try? evaluate(other, content: content, files: files))?.yield
    return yield?.products.map(\.path) ?? []
  }

  /// Also lists the yield's files in the outcome, as up to date or pending.
  private func checkNoRivalWins(
    over item: BatchItem, _ yield: Yield, files: FileEnvironment, describing outcome: inout BatchOutcome
  ) throws(ImageError) {
    for product in yield.products {
      let winner = rivals?.winner(over: item, at: product.path) { paths(of: $0, files: files) }
      guard let winner else { continue }
      outcome.describe(yield, byteCounts: yield.products.map { _ in nil })
      throw BatchItem.collision(of: winner.input, and: item.input, at: plan.place(of: product.path).text)
    }
    outcome.describe(yield, byteCounts: yield.products.map(outputRecord.byteCount(ifCurrent:)))
  }

  /// The plan saw only stand-ins, and this picture may take the recipe to other files.
  private func checkNothingIsLost(
    to products: [Product], input: String, loaded: [String], files: FileEnvironment
  ) throws(ImageError) {
    let (source, places) = (FilePath(input).canonical, products.map { plan.place(of: $0.path) })
    let resolved = places.map(\.canonical)
    if let link = resolved.firstIndex(of: source) {
      throw ImageError(.unwritableOutput, "\(places[link]) is a link to this picture, which would be lost")
    }
    try BatchPlan.check(loaded + plan.loadedFiles, areNotAmong: Set(resolved))
    guard !loaded.isEmpty else { return }
    let written = outputPaths.withLock { paths in
      let known = paths ?? plan.outputPaths()
      paths = known
      return known
    }
    try BatchPlan.check(loaded, areNotAmong: written)
    guard let rivals else { return }
    let folder = FilePath(options.folder).canonical.appending("").text.utf8
    for path in loaded where FilePath(path).isInside(FilePath(options.folder)) {
      let inside = String(decoding: FilePath(path).canonical.text.utf8.dropFirst(folder.count), as: UTF8.self)
      if rivals.isWritten(inside, paths: { paths(of: $0, files: files) }) {
        throw LoadedFiles.refusal(toReplace: path)
      }
    }
  }
}
