/// A token as the formatter places it, with the comments before it.
struct Piece {
  struct Comment {
    let text: String
    /// Whether code stands before it on its line.
    let isTrailing: Bool
    let followsBlankLine: Bool
  }

  let kind: Token.Kind
  let text: String
  var comments: [Comment] = []
  var startsStatement = false
  var startsLine = false
  var followsBlankLine = false
  var followsSpace = false

  /// The pieces of a tree as they were written, without semicolons.
  static func pieces(of tree: SyntaxTree) -> [Piece] {
    let file = tree.file
    var pieces: [Piece] = []
    var comments = tree.comments[...]
    var waiting: [Comment] = []
    var lastLine = -1
    var lastCodeLine = -1
    for (index, token) in tree.tokens.enumerated() {
      while let span = comments.first, span.start < token.span.start {
        let line = file.lineIndex(of: span.start)
        let text = tidied(comment: file.text(of: span))
        waiting.append(
          Comment(text: text, isTrailing: line == lastCodeLine, followsBlankLine: line > lastLine + 1))
        comments.removeFirst()
        lastLine = line
      }
      guard token.kind != .semicolon else { continue }
      let line = file.lineIndex(of: token.span.start)
      // Such a word is spaced as `in` is: what follows it is neither a call nor an index.
      let kind = tree.keywords.contains(index) ? .in : token.kind
      var piece = Piece(kind: kind, text: file.text(of: token.span), comments: waiting)
      piece.startsStatement = tree.statementStarts.contains(index)
      piece.startsLine = line > lastCodeLine
      piece.followsBlankLine = line > lastLine + 1
      pieces.append(piece)
      waiting = []
      (lastLine, lastCodeLine) = (line, line)
    }
    return pieces
  }

  private static func tidied(comment: String) -> String {
    var scalars = comment.unicodeScalars
    while let last = scalars.last, last.isBlank { scalars.removeLast() }
    return String(scalars)
  }
}
