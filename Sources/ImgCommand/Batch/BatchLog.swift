import ImgSyntax
import ImgSystem

/// Tells what becomes of a batch's outputs, from any thread.
final class BatchLog: Sendable {
  enum Status: String, CaseIterable, Sendable {
    case written, unchanged, failed
    /// A dry run would have written it.
    case pending
  }

  private struct State {
    var counts: [Status: Int] = [:]
    var doneCount: Int = 0
    var said: Set<String> = []
    var warned: Set<Diagnostic> = []
    var outputFailure: Failure?
  }

  private let folder: String
  private let total: Int
  private let printsJSON: Bool
  private let bar = ProgressBar(label: "batch")
  private let state = Locked(State())

  init(folder: String, total: Int, printsJSON: Bool) {
    self.folder = folder
    self.total = total
    self.printsJSON = printsJSON
  }

  /// Reports a finished input. `statuses` goes with its products.
  func finish(_ item: BatchItem, statuses: [Status], failure: Failure?) {
    let lines = zip(item.products, statuses).compactMap { line(item, $0, $1, failure) }
    state.withLock { state in
      if failure != nil || (!lines.isEmpty && Console.output.isTerminal) { bar.clear() }
      if let failure { Self.report(failure, for: item.input.path) }
      do throws(Failure) {
        if !lines.isEmpty { try Console.output.write(lines: lines) }
      } catch {
        state.outputFailure = error
      }
      for status in statuses { state.counts[status, default: 0] += 1 }
      state.doneCount += 1
      bar.update(fraction: Double(state.doneCount) / Double(total), detail: "\(state.doneCount) of \(total)")
    }
  }

  /// Prints each only once, however many pictures it comes up for.
  func mention(diagnostics: [Diagnostic] = [], warnings: [String] = [], notes: [String] = []) {
    guard diagnostics.count + warnings.count + notes.count > 0 else { return }
    state.withLock { state in
      bar.clear()
      Console.report(diagnostics.filter { state.warned.insert($0).inserted })
      warnings.filter { state.said.insert($0).inserted }.forEach(Console.warn)
      notes.forEach(Console.note)
    }
  }

  /// Ends the report, and returns how many outputs have each status.
  func close() throws(Failure) -> [Status: Int] {
    bar.clear()
    let (counts, failure) = state.withLock { ($0.counts, $0.outputFailure) }
    if let failure { throw failure }
    return counts
  }

  private func line(_ item: BatchItem, _ product: BatchItem.Product, _ status: Status, _ failure: Failure?)
    -> String?
  {
    guard printsJSON || status == .pending else { return nil }
    let path = FilePath(folder).appending(product.name).text
    guard printsJSON else { return "\(item.input.path) -> \(path)".printable }
    let line: JSON = [
      "input": .string(item.input.path), "output": .string(path), "name": JSON(product.output),
      "status": .string(status.rawValue), "error": JSON(status == .failed ? failure?.message : nil),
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
