import ImgLanguage
import ImgSyntax

/// The lines of a statement that is still being read.
package struct PendingStatement {
  let name: String
  /// In a script, the line that was read last.
  package var lineNumber: Int = 0
  /// Whether a line that starts with `|` can carry on the statement before it.
  package var mayContinue = false
  private var bytes: [UInt8] = []
  private var linesBefore = 0

  package init(name: String) { self.name = name }

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Whether a bracket was left open by mistake, and the line is a statement of its own.
  package func isAbandoned(by line: String) -> Bool {
    guard !bytes.isEmpty, line.first?.isLetter == true else { return false }
    let tree = SyntaxTree(parsing: SourceFile(name: name, text: text + line), mayStartWithPipe: true)
    return !tree.isIncomplete && tree.tokens.contains { $0.isUnclosed && $0.span.start < bytes.count }
  }

  /// Whether the statement is now whole.
  package mutating func add(_ line: [UInt8]) -> Bool {
    if bytes.isEmpty { linesBefore = max(lineNumber - 1, 0) }
    bytes += line + [UInt8(ascii: "\n")]
    return bytes.count > SyntaxLimits.sourceBytes || !RecipeSession.isIncomplete(text)
  }

  package mutating func take() -> TypedText? {
    defer { bytes = [] }
    guard !text.allSatisfy(\.isWhitespace) else { return nil }
    // Blank lines in front make reports give the script's own line numbers.
    let padding = [UInt8](repeating: UInt8(ascii: "\n"), count: linesBefore < 100_000 ? linesBefore : 0)
    return TypedText(source: SourceFile(name: name, bytes: padding + bytes.dropLast()))
  }
}
