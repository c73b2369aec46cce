/// Decides where lines break and spaces go. The author's line breaks inside brackets stay, since the rows
/// of a matrix carry meaning for a reader.
struct Layout {
  private(set) var pieces: [Piece]

  init(_ tree: SyntaxTree) {
    pieces = Piece.pieces(of: tree)
    moveBreaksToTheirSide()
    layOutBrackets()
    placeSpaces()
    splitPipelines()
  }

  /// `|` starts a line, and a comma, a colon or a loop's `{` ends one.
  private mutating func moveBreaksToTheirSide() {
    for index in pieces.indices.dropLast(2) {
      let (piece, next) = (pieces[index], pieces[index + 1])
      // In a block, a minus that starts a line and is set apart from its value would subtract.
      if (piece.kind == .pipe || (piece.kind == .minus && piece.startsStatement)) && next.startsLine {
        moveBreak(from: index + 1, to: index)
      } else if piece.startsLine && (piece.kind == .comma || piece.kind == .colon) {
        moveBreak(from: index, to: index + 1)
      } else if next.kind == .leftBrace && isAttached(index + 1) && next.comments.isEmpty {
        pieces[index + 1].startsLine = false
      }
    }
  }

  private mutating func moveBreak(from source: Int, to destination: Int) {
    let (first, second) = (pieces[min(source, destination)], pieces[max(source, destination)])
    let later = second.comments.map {
      first.comments.isEmpty ? $0 : Piece.Comment(text: $0.text, isTrailing: false, followsBlankLine: false)
    }
    pieces[destination].comments = first.comments + later
    pieces[destination].startsLine = true
    pieces[source].comments = []
    pieces[source].startsLine = false
  }

  /// A bracket that ends its line is closed on a line of its own, after a trailing comma.
  private mutating func layOutBrackets() {
    var result: [Piece] = []
    var open: [(index: Int, takesComma: Bool)] = []
    let brokenBlocks = blocksOnSeveralLines()
    for (index, var piece) in pieces.enumerated() {
      if piece.startsStatement {
        piece.startsLine = open.last.map { brokenBlocks.contains($0.index) } ?? true
        if !piece.startsLine && result.last?.kind != .leftBrace {
          result.append(Piece(kind: .semicolon, text: ";"))
        }
      }
      if piece.kind.closesBracket, let opener = open.popLast() {
        let isOpenEnded = opener.index + 1 < index && pieces[opener.index + 1].startsLine
        if result.last?.kind == .comma { result.removeLast() }
        piece.startsLine = isOpenEnded || brokenBlocks.contains(opener.index) || !piece.comments.isEmpty
        if piece.startsLine && opener.takesComma && opener.index + 1 < index {
          result.append(Piece(kind: .comma, text: ","))
        }
      } else if piece.kind.opensBracket {
        // A call and a list take a trailing comma; a parenthesis, an index and a loop do not.
        let holdsItems = piece.kind != .leftBrace && pieces[index + 1].kind != .in
        open.append((index, holdsItems && isAttached(index) == (piece.kind == .leftParen)))
      }
      result.append(piece)
    }
    pieces = result
  }

  private func blocksOnSeveralLines() -> Set<Int> {
    var broken: Set<Int> = []
    var open: [Int] = []
    var lastBreak = -1
    for (index, piece) in pieces.enumerated() {
      if piece.startsLine { lastBreak = index }
      if piece.kind == .leftBrace { open.append(index) }
      if piece.kind == .rightBrace, let opener = open.popLast(), lastBreak > opener { broken.insert(opener) }
    }
    return broken
  }

  /// Whether a token follows a value, which makes a bracket a call or an index, and a minus a subtraction.
  private func isAttached(_ index: Int) -> Bool {
    index > 0 && !pieces[index].startsStatement && pieces[index - 1].kind.endsValue
  }

  private mutating func placeSpaces() {
    for index in pieces.indices.dropFirst() {
      switch (pieces[index - 1].kind, pieces[index].kind) {
      case (_, .comma), (_, .colon), (_, .semicolon), (_, .rightParen), (_, .rightBracket), (_, .dot),
        (_, .range),
        (.leftParen, _), (.leftBracket, _), (.dot, _):
        break
      case (.range, _): pieces[index].followsSpace = pieces[index].text.hasPrefix(".")
      case (.minus, _): pieces[index].followsSpace = isAttached(index - 1)
      case (_, .leftParen), (_, .leftBracket): pieces[index].followsSpace = !isAttached(index)
      default: pieces[index].followsSpace = true
      }
    }
  }

  /// A statement's pipeline stands on one line, or has one step a line.
  private mutating func splitPipelines() {
    var pipes: [Int] = []
    var (depth, column, splits) = (0, 0, false)
    for index in pieces.indices {
      let piece = pieces[index]
      if depth == 0 && (piece.startsStatement || piece.kind == .end) {
        if splits { for pipe in pipes { pieces[pipe].startsLine = true } }
        (pipes, splits) = ([], false)
      }
      column =
        (piece.startsLine ? 0 : column + (piece.followsSpace ? 1 : 0)) + piece.text.unicodeScalars.count
      if piece.kind.opensBracket || piece.kind == .if { depth += 1 }
      if piece.kind.closesBracket || piece.kind == .else { depth -= 1 }
      if depth == 0 && piece.kind == .pipe {
        pipes.append(index)
        splits = splits || piece.startsLine
      }
      splits = splits || column > RecipeFormatter.lineWidth
    }
  }
}
