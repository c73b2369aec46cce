import ImgWorkbench

/// Both count from 0, and `character` in UTF-16 code units.
struct Position: Codable {
  let line: Int
  let character: Int
}

struct TextRange: Codable {
  let start: Position
  let end: Position
}

struct Location: Encodable {
  let uri: DocumentURI
  let range: TextRange
}

struct RangeEdit: Encodable {
  let range: TextRange
  let newText: String
}

struct WorkspaceEdit: Encodable {
  /// By URI.
  let changes: [String: [RangeEdit]]
}

extension TextPositions {
  func offset(of position: Position) -> Int { byteOffset(line: position.line, column: position.character) }

  /// A range that runs backwards is turned round.
  func offsets(of range: TextRange) -> Range<Int> {
    let (start, end) = (offset(of: range.start), offset(of: range.end))
    return min(start, end)..<max(start, end)
  }

  func range(of offsets: Range<Int>) -> TextRange {
    let (start, end) = (position(of: offsets.lowerBound), position(of: offsets.upperBound))
    return TextRange(
      start: Position(line: start.line, character: start.column),
      end: Position(line: end.line, character: end.column))
  }

  func edit(_ edit: TextEdit) -> RangeEdit { RangeEdit(range: range(of: edit.range), newText: edit.text) }
}
