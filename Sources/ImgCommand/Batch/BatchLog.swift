import ImgAssets
import ImgDSL
import ImgSystem
import ImgTerminal

/// Tells what becomes of a batch's outputs, from any thread.
final class BatchLog: Sendable {
  private struct State {
    var counts: [BatchOutcome.Status: Int] = [:]
    var doneCount: Int = 0
    var said: Set<String> = []
    var warned: Set<Recipe.Diagnostic> = []
    var outputFailure: Failure?
  }

  private let total: Int
  private let printsJSON: Bool
  private let bar = ProgressBar(label: "batch")
  private let state = Locked(State())

  init(total: Int, printsJSON: Bool) {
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
      for file in outcome.files { state.counts[file.status, default: 0] += 1 }
      state.doneCount += 1
      bar.update(fraction: Double(state.doneCount) / Double(total), detail: "\(state.doneCount) of \(total)")
    }
  }

  /// Ends the report, and returns how many outputs have each status.
  func close() throws(Failure) -> [BatchOutcome.Status: Int] {
    bar.clear()
    let (counts, failure) = state.withLock { ($0.counts, $0.outputFailure) }
    if let failure { throw failure }
    return counts
  }

  private func line(for file: BatchOutcome.File, from input: String, _ failure: Failure?) -> String? {
    guard printsJSON else { return file.status == .pending ? "\(input) -> \(file.path)".printable : nil }
    let line: JSON = [
      "input": .string(input), "output": .string(file.path), "name": JSON(file.output),
      "status": .string(file.status.rawValue),
      "error": JSON(file.status == .failed ? failure?.messageWithRemedy : nil),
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
