import ImgSyntax
import ImgSystem

/// One statement of a draft, or one comment that stands alone. Its identity tells replays what they have seen.
final class Entry {
  let tree: SyntaxTree
  /// Where the paths in it start from: empty for the working folder, and otherwise ending in a slash.
  let folder: String

  init(_ text: String, folder: String = "") {
    self.folder = folder
    tree = SyntaxTree(parsing: SourceFile(name: folder + "<recipe>", text: text))
  }

  var source: SourceFile { tree.file }
  var statement: Statement? { tree.statements.first }

  /// The stages of a pipeline that stands as a statement. Any other statement has none.
  var stages: [Expression] { statement?.stages ?? [] }

  /// The name of a `let` or a `param`.
  var valueName: String? { statement?.valueName }

  var outputName: String? {
    if case .output(let output) = statement?.kind { output.fixedName } else { nil }
  }

  var animates: Bool { if case .animate = statement?.kind { true } else { false } }

  var changesImage: Bool {
    if case .loop(let loop) = statement?.kind { loop.changesImage } else { !stages.isEmpty }
  }

  /// The spans must not overlap.
  func replacing(_ edits: [(span: Span, text: String)]) -> Entry {
    let changes = edits.map { TextEdit(range: $0.span.start..<$0.span.end, text: $0.text) }
    return Entry(source.text.applying(changes), folder: folder)
  }

  /// Splits text without errors. A comment stays with the statement on its line, and a blank line with what follows.
  static func entries(of source: SourceFile) -> [Entry] {
    let tree = SyntaxTree(parsing: source, mayStartWithPipe: true)
    let parts =
      tree.statements.map { (span: $0.span, isComment: false) }
      + tree.comments.map { (span: $0, isComment: true) }
    var texts: [String] = []
    var end = 0
    for (span, isComment) in parts.sorted(by: { $0.span.start < $1.span.start }) where span.start >= end {
      let lineBreaks = source.bytes[end..<span.start].count { $0 == UInt8(ascii: "\n") }
      if isComment, lineBreaks == 0, !texts.isEmpty {
        texts[texts.count - 1] += " " + source.text(of: span)
      } else {
        texts.append((lineBreaks > 1 && !texts.isEmpty ? "\n" : "") + source.text(of: span))
      }
      end = span.end
    }
    let folder = FilePath(source.name).folder.text
    return texts.map { Entry($0, folder: folder) }
  }
}
