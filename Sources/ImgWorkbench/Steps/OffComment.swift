import ImgSyntax

/// How a step that is switched off stays in the file: `# off: blur(4)`, with `# ... ` before any further line.
enum OffComment {
  private static let mark = "# off: "
  private static let continuation = "# ... "

  static func text(for code: String, indentation: String) -> String {
    mark
      + code.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
      .joined(separator: "\n" + indentation + continuation)
  }

  /// The steps that the comments of a file hold, wherever they stand.
  static func steps(in tree: SyntaxTree) -> [StepList.Step] {
    let (file, comments) = (tree.file, tree.comments)
    func starts(_ comment: Span, with prefix: some StringProtocol) -> Bool {
      file.bytes[comment.start...].starts(with: prefix.utf8)
    }
    return comments.indices.filter { starts(comments[$0], with: mark) }.compactMap { first in
      var last = first
      while last + 1 < comments.count, starts(comments[last + 1], with: continuation.dropLast()),
        file.bytes[comments[last].end..<comments[last + 1].start].dropFirst().allSatisfy({
          " \t".utf8.contains($0)
        })
      {
        last += 1
      }
      return step(in: comments[first...last], of: file) ?? step(in: comments[first...first], of: file)
    }
  }

  /// Nil unless the comments hold exactly one step. A remark may follow it on its last line.
  private static func step(in comments: ArraySlice<Span>, of file: SourceFile) -> StepList.Step? {
    guard let first = comments.first, let last = comments.last else { return nil }
    let lines = comments.map { Span($0.start + ($0 == first ? mark : continuation).utf8.count, $0.end) }
    let code = SourceFile(name: "", text: lines.map(file.text(of:)).joined(separator: "\n"))
    var tree = SyntaxTree(parsing: code)
    guard let end = tree.tokens.dropLast().last else { return nil }
    if end.kind == .pipe {
      tree = SyntaxTree(parsing: SourceFile(name: "", bytes: Array(code.bytes[..<end.span.start])))
    }
    let steps = tree.statements.flatMap { StepList.Step.steps(of: $0, in: tree) }
    let remark = code.bytes[end.span.end...]
    guard steps.count == 1, !tree.diagnostics.hasErrors, !remark.contains(UInt8(ascii: "\n")) else {
      return nil
    }
    return steps[0].switchedOff(in: Span(first.start, last.end - remark.count), holdsPipe: end.kind == .pipe)
  }
}
