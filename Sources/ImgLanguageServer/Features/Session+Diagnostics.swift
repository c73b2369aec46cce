import ImgDSL
import ImgSystem
import ImgWorkbench

struct Diagnostic: Encodable {
  enum Severity: Int, Encodable {
    case error = 1
    case warning = 2
  }

  struct Related: Encodable {
    let location: Location
    let message: String
  }

  var range = TextPositions("").range(of: 0..<0)
  let severity: Severity
  let source = "imgdsl"
  let message: String
  var relatedInformation: [Related]?
}

/// A code action.
struct QuickFix: Encodable {
  let title: String
  let kind = "quickfix"
  let isPreferred = true
  let diagnostics: [Diagnostic]
  let edit: WorkspaceEdit
}

extension Session {
  /// Checks the documents that have changed, and those that import them. A long check gives way to the next message,
  /// and starts again after it.
  func checkStaleDocuments(isMessageWaiting: @escaping @Sendable () -> Bool) {
    guard !hasExited, !documents.stale.isEmpty else { return }
    let (stopwatch, patience) = (Stopwatch(), checksAreSlow ? 0 : ServerLimits.patienceSeconds)
    let givesWay = Cancellation { stopwatch.seconds >= patience && isMessageWaiting() }
    while let uri = documents.stale.last, check(uri, givingWayTo: givesWay) {}
    checksAreSlow = !documents.stale.isEmpty || stopwatch.seconds >= ServerLimits.patienceSeconds
  }

  func codeActions(_ message: IncomingMessage) throws(ResponseError) -> [QuickFix] {
    struct Parameters: Decodable {
      struct Context: Decodable {
        let only: [String]?
      }

      let range: TextRange
      let context: Context?
    }
    let uri = try message.parameters(as: DocumentParameters.self).textDocument.uri
    let parameters: Parameters = try message.parameters()
    guard parameters.context?.only?.contains(where: { $0 == "quickfix" || $0.isEmpty }) ?? true else {
      return []
    }
    if documents.stale.contains(uri) { check(uri, givingWayTo: Cancellation()) }
    guard let document = documents[uri], let positions = document.text.map(TextPositions.init) else {
      return []
    }
    let asked = positions.offsets(of: parameters.range)
    return document.quickFixes.filter { fix in
      fix.diagnostics.map { positions.offsets(of: $0.range) }.contains {
        $0.lowerBound <= asked.upperBound && asked.lowerBound <= $0.upperBound
      }
    }
  }

  func publish(_ diagnostics: [Diagnostic], for uri: DocumentURI, version: Int?) {
    struct Parameters: Encodable {
      let uri: DocumentURI
      let version: Int?
      let diagnostics: [Diagnostic]
    }
    send(
      .notification(
        method: "textDocument/publishDiagnostics",
        Parameters(uri: uri, version: version, diagnostics: diagnostics)))
  }

  /// Returns false if it gave way.
  @discardableResult
  private func check(_ uri: DocumentURI, givingWayTo interruption: Cancellation) -> Bool {
    guard let open = documents[uri], let text = open.text else {
      documents.markChecked(uri, importedPaths: [], quickFixes: [])
      let complaint = "the editor's text could not be read, so it is not checked until its next change"
      publish(
        [Diagnostic(severity: .warning, message: complaint)], for: uri, version: documents[uri]?.version)
      return true
    }
    let (deadline, gaveWay) = (Cancellation(timeout: ServerLimits.seconds), Cancellation())
    let stop = Cancellation {
      if interruption.isCancelled { gaveWay.cancel() }
      return gaveWay.isCancelled || deadline.isCancelled
    }
    let document = RecipeDocument(
      text, path: open.path, host: RecipeHost(cancellation: stop), openTexts: documents.texts)
    let problems = document.problems
    guard !gaveWay.isCancelled else { return false }
    let (positions, locator) = (TextPositions(text), Locator(documents, asking: uri))
    var diagnostics = problems.map { Diagnostic($0, positions, locator) }
    let fixes = zip(problems, diagnostics).flatMap { problem, diagnostic in
      problem.fixes.map {
        QuickFix(
          title: $0.title, diagnostics: [diagnostic],
          edit: WorkspaceEdit(changes: [uri.text: $0.edits.map(positions.edit)]))
      }
    }
    if deadline.isCancelled {
      let complaint =
        "the check was stopped after \(Int(ServerLimits.seconds)) seconds; 'imgdsl check' has no such limit"
      diagnostics.append(Diagnostic(severity: .warning, message: complaint))
    }
    documents.markChecked(uri, importedPaths: document.importedPaths, quickFixes: fixes)
    publish(diagnostics, for: uri, version: open.version)
    return true
  }
}

extension Diagnostic {
  fileprivate init(_ problem: RecipeDocument.Problem, _ positions: TextPositions, _ locator: Locator) {
    let related = problem.notes.compactMap { note in
      note.place.flatMap(locator.location).map { Related(location: $0, message: note.message) }
    }
    let notes = problem.notes.filter { $0.place == nil }.map { "note: \($0.message)" }
    let lines = [problem.message] + (problem.hint.map { ["hint: \($0)"] } ?? []) + notes
    self.init(
      range: positions.range(of: problem.range), severity: problem.isError ? .error : .warning,
      message: lines.joined(separator: "\n"), relatedInformation: related.isEmpty ? nil : related)
  }
}
