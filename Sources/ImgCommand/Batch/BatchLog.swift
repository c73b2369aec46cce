import ImgAssets
import ImgDSL
import ImgSystem
import ImgTerminal

/// Tells what becomes of a batch's outputs, from any thread.
final class BatchLog: Sendable {
  /// What a whole batch did.
  struct Totals {
    /// Of the outputs.
    var counts: [BatchOutcome.Status: Int] = [:]
    var copiedCount: Int = 0
    var measurementCount: Int = 0
    var decodedRows: Int = 0
    /// The names of the outputs and the formats that any picture had.
    var names: Set<String> = []
    var formats: Set<String> = []

    fileprivate mutating func add(_ outcome: BatchOutcome) {
      for file in outcome.files { counts[file.status, default: 0] += 1 }
      copiedCount += outcome.files.count { $0.copiedFrom != nil }
      measurementCount += outcome.measurementCount
      decodedRows += outcome.decodedRows
      names.formUnion(outcome.files.compactMap(\.output) + outcome.values.keys)
      formats.formUnion(outcome.files.compactMap(\.format))
    }
  }

  private struct State {
    var totals = Totals()
    var doneCount: Int = 0
    var said: Set<String> = []
    var warned: Set<Recipe.Diagnostic> = []
    var outputFailure: Failure?
  }

  private let total: Int
  private let folder: FilePath
  private let printsJSON: Bool
  private let bar = ProgressBar(label: "batch")
  private let state = Locked(State())

  init(total: Int, folder: String, printsJSON: Bool) {
    self.folder = FilePath(folder)
    self.total = total
    self.printsJSON = printsJSON
  }

  /// Prints each warning only once, however many pictures it comes up for.
  func report(_ outcome: BatchOutcome) {
    let failure = outcome.error.map(Failure.init)
    let lines = outcome.files.compactMap { line(for: $0, from: outcome.input, failure) }
    let remarkCount = outcome.diagnostics.count + outcome.warnings.count + outcome.notes.count
    state.withLock { state in
      if failure != nil || remarkCount > 0 || (!lines.isEmpty && Console.output.isTerminal) { bar.clear() }
      Console.report(outcome.diagnostics.filter { state.warned.insert($0).inserted })
      outcome.warnings.filter { state.said.insert($0).inserted }.forEach(Console.warn)
      for note in outcome.notes { Console.note(note.message, remedy: note.remedy) }
      if let failure { Self.report(failure, for: outcome.input) }
      do throws(Failure) {
        if !lines.isEmpty { try Console.output.write(lines: lines) }
      } catch {
        state.outputFailure = error
      }
      state.totals.add(outcome)
      state.doneCount += 1
      bar.update(fraction: Double(state.doneCount) / Double(total), detail: "\(state.doneCount) of \(total)")
    }
  }

  func close() throws(Failure) -> Totals {
    bar.clear()
    let (totals, failure) = state.withLock { ($0.totals, $0.outputFailure) }
    if let failure { throw failure }
    return totals
  }

  private func line(for file: BatchOutcome.File, from input: String, _ failure: Failure?) -> String? {
    let path = file.path.map { folder.appending($0).text }
    guard printsJSON else { return file.status == .pending ? "\(input) -> \(path ?? "")".printable : nil }
    let line: JSON = [
      "input": .string(input), "output": JSON(path), "name": JSON(file.output),
      "status": .string(file.status.rawValue),
      "error": JSON(file.status == .failed ? failure?.messageWithRemedy : nil),
      "width": JSON(file.size?.width),
      "height": JSON(file.size?.height), "bytes": JSON(file.byteCount), "copiedFrom": JSON(file.copiedFrom),
      "frames": JSON(file.frameCount),
    ]
    return line.compact
  }

  private static func report(_ failure: Failure, for input: String) {
    guard failure.diagnostics.isEmpty else {
      Console.report(Failure.failed("\(input): the recipe fails on this picture"))
      return Console.report(failure.diagnostics)
    }
    let prefix = failure.message.hasPrefix(input + ":") ? "" : input + ": "
    Console.report(Failure.failed(prefix + failure.message, hint: failure.hint))
  }
}
