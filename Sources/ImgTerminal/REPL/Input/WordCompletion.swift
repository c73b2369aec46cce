import ImgDSL
import ImgSystem

/// What Tab can make of the word at the cursor.
struct WordCompletion {
  static let nothing = WordCompletion(of: "", among: [])

  let words: [String]
  /// As much as all the words agree on, beyond what has been typed.
  let insertion: String

  /// - Parameter ending: Follows a word that is the only one left, unless it is a folder.
  init(of prefix: String, among candidates: [String], ending: String = "") {
    words = candidates.filter { $0.hasPrefix(prefix) && $0.printable == $0 }
    let shared = words.dropFirst().reduce(words.first ?? "") { shared, word in
      String(zip(shared, word).prefix { $0 == $1 }.map(\.0))
    }
    insertion = shared.dropFirst(prefix.count) + (words.count == 1 && !shared.hasSuffix("/") ? ending : "")
  }

  init(ofPath path: String, ending: String = "") {
    let (folder, prefix) = (FilePath(path).folder, FilePath(path).name)
    let names = ((try? folder.entries()) ?? []).filter(\.isValidUTF8).map(\.name).filter {
      $0.hasPrefix(prefix) && !(prefix.isEmpty && $0.hasPrefix("."))
    }
    let marked = names.sorted().map { folder.appending($0).isFolder ? $0 + "/" : $0 }
    self.init(of: prefix, among: marked, ending: ending)
  }

  /// The words in columns, read downwards.
  func listing(columns: Int) -> [String] {
    let shown = words.prefix(300)
    let width = (shown.map(\.displayWidth).max() ?? 0) + 2
    let rows = (shown.count - 1) / max(columns / width, 1) + 1
    let lines = (0..<rows).map { row in
      stride(from: row, to: shown.count, by: rows).map { index in
        shown[index] + String(repeating: " ", count: width - shown[index].displayWidth)
      }.joined().trimmed
    }
    return lines + (words.count > shown.count ? ["and \(words.count - shown.count) more"] : [])
  }
}
