/// Puts a recipe's words into Markdown, where they must stay text.
enum Markdown {
  static func codeBlock(_ code: String) -> String {
    let longest = code.unicodeScalars.split { $0 != "`" }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: max(3, longest + 1))
    return "\(fence)imgdsl\n\(code)\n\(fence)"
  }

  /// One paragraph. Some editors show the backslashes, so only what could act gets one.
  static func paragraph(_ text: String) -> String {
    let scalars = Array(text.split(whereSeparator: \.isWhitespace).joined(separator: " ").unicodeScalars)
    let firstMark = scalars.firstIndex { !("0"..."9").contains($0) }
    func isInWord(_ index: Int) -> Bool {
      scalars.indices.contains(index)
        && (scalars[index].properties.isAlphabetic || ("0"..."9").contains(scalars[index]))
    }
    return scalars.enumerated().map { index, scalar in
      let acts =
        switch scalar {
        case "\\", "`", "*", "[", "]", "<", ">", "&", "~", "|", "$": true
        case "_": !(isInWord(index - 1) && isInWord(index + 1))
        case "#", "-", "+": index == 0
        case ".", ")": index == firstMark
        default: false
        }
      return (acts ? "\\" : "") + String(scalar)
    }.joined()
  }
}
