import ImgDSL
import ImgTerminal

/// The forms in which `check` prints what it found.
enum CheckReport: String, CaseIterable, Sendable {
  case text, json, github

  /// `path` is the recipe that was being checked, for a diagnostic without a place of its own.
  typealias Finding = (path: String?, diagnostic: Recipe.Diagnostic)

  func print(_ findings: [Finding]) throws(Failure) {
    switch self {
    case .text: Console.report(findings.map(\.diagnostic))
    case .json: try Console.output.write(JSON.array(findings.map(Self.json)).indented)
    case .github: try Console.output.write(lines: findings.map(Self.annotation))
    }
  }

  private static func json(_ finding: Finding) -> JSON {
    let diagnostic = finding.diagnostic
    let notes = diagnostic.notes.map { object(at: $0.place, path: nil, [("message", .string($0.message))]) }
    return object(
      at: diagnostic.place, path: finding.path,
      [
        ("severity", .string(diagnostic.severity)), ("message", .string(diagnostic.message)),
        ("hint", JSON(diagnostic.hint(advising: \.flagAdvice))), ("notes", .array(notes)),
      ])
  }

  private static func object(at place: Recipe.Place?, path: String?, _ content: [(key: String, value: JSON)])
    -> JSON
  {
    let position: [(key: String, value: JSON)] = [
      ("file", JSON(place?.path ?? path)), ("line", JSON(place?.start.line)),
      ("column", JSON(place?.start.column)),
      ("endLine", JSON(place?.end.line)), ("endColumn", JSON(place?.end.column)),
    ]
    return .object(position + content)
  }

  /// A workflow command. Escaping keeps a recipe's text from starting another.
  private static func annotation(_ finding: Finding) -> String {
    let diagnostic = finding.diagnostic
    var properties: [String] = []
    if let path = diagnostic.place?.path ?? finding.path {
      properties.append("file=" + path.printable.escaping(["%": "%25", ":": "%3A", ",": "%2C"]))
    }
    if let (start, end) = diagnostic.place.map({ ($0.start, $0.end) }) {
      properties += ["line=\(start.line)", "col=\(start.column)"]
      properties.append(end.line == start.line ? "endColumn=\(end.column)" : "endLine=\(end.line)")
    }
    let notes = diagnostic.notes.map { note in
      "note: \(note.message)" + (note.place.map { " (\($0.path):\($0.start.line))" } ?? "")
    }
    let hint = diagnostic.hint(advising: \.flagAdvice)
    let lines = [diagnostic.message] + (hint.map { ["hint: \($0)"] } ?? []) + notes
    let message = lines.map { $0.printable.escaping(["%": "%25"]) }.joined(separator: "%0A")
    return "::\(diagnostic.severity) \(properties.joined(separator: ","))::\(message)"
  }
}
