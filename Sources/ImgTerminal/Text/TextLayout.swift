import ImgSystem

extension StringProtocol {
  /// Lines of at most `width` characters, broken at the spaces that follow `mark`. A longer word gets a line to
  /// itself.
  package func wrapped(to width: Int, after mark: String = "") -> [String] {
    var words: [String] = []
    for piece in split(separator: " " as Character) {
      if words.last?.hasSuffix(mark) ?? true {
        words.append(String(piece))
      } else {
        words[words.count - 1] += " \(piece)"
      }
    }
    var lines: [String] = []
    for word in words {
      if let last = lines.last, last.count + 1 + word.count <= width {
        lines[lines.count - 1] += " \(word)"
      } else {
        lines.append(word)
      }
    }
    return lines
  }
}

/// Two indented columns, the second wrapped to fit in `width`.
package func twoColumns(_ rows: [(term: String, text: String)], width: Int = 80) -> [String] {
  let longestTermBesideText = 24
  let termWidth = rows.map(\.term.count).filter { $0 <= longestTermBesideText }.max() ?? 4
  let margin = String(repeating: " ", count: termWidth + 4)
  return rows.flatMap { term, text -> [String] in
    let lines = text.wrapped(to: width - margin.count)
    guard let first = lines.first, term.count <= termWidth else {
      return ["  " + term] + lines.map { margin + $0 }
    }
    return ["  \(term.padded(to: termWidth))  \(first)"] + lines.dropFirst().map { margin + $0 }
  }
}
