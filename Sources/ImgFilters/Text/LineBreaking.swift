/// Where lines may end: the commonest rules of Unicode's line breaking, without dictionaries.
struct LineBreaking {
  private static let unbreakableSpaces: Set<Character> = ["\u{A0}", "\u{2007}", "\u{202F}"]
  private static let breakingMarks: Set<Character> = ["-", "\u{2010}", "\u{2013}", "\u{2014}", "\u{200B}"]

  let characters: [Character]

  /// The part of a line that is left without the spaces that end it.
  func trimmed(_ line: Range<Int>) -> Range<Int> {
    line.lowerBound..<(line.last { !Self.isSpace(characters[$0]) }.map { $0 + 1 } ?? line.lowerBound)
  }

  /// Where to end a line that starts at `start`, if the character at `limit` does not fit.
  func end(from start: Int, limit: Int) -> Int {
    let fitting = (start + 1..<limit + 1).last { allowsBreak(before: $0) && !trimmed(start..<$0).isEmpty }
    return fitting ?? max(limit, start + 1)
  }

  /// Whether a line that ends before this character breaks a word.
  func isInsideWord(_ index: Int) -> Bool {
    index < characters.count && !Self.isSpace(characters[index]) && !allowsBreak(before: index)
  }

  static func isSpace(_ character: Character) -> Bool {
    character.isWhitespace && !unbreakableSpaces.contains(character)
  }

  private func allowsBreak(before index: Int) -> Bool {
    let (previous, next) = (characters[index - 1], characters[index])
    if Self.isSpace(next) { return false }
    if Self.isSpace(previous) { return true }
    if Self.unbreakableSpaces.contains(next) { return false }
    // A hyphen that starts a word is a sign.
    if Self.breakingMarks.contains(previous) { return index > 1 && !characters[index - 2].isWhitespace }
    guard Self.isWide(previous) || Self.isWide(next), !Self.unbreakableSpaces.contains(previous) else {
      return false
    }
    return !Self.opens(previous) && (Self.opens(next) || !(next.isPunctuation || next == "\u{30FC}"))
  }

  private static func opens(_ character: Character) -> Bool {
    let category = character.unicodeScalars.first?.properties.generalCategory
    return category == .openPunctuation || category == .initialPunctuation
  }

  /// Whether it is from the Chinese and Japanese scripts, which put no spaces between words.
  private static func isWide(_ character: Character) -> Bool {
    character.unicodeScalars.prefix(1).contains {
      $0.properties.isIdeographic || (0x3000...0x30FF).contains($0.value)
        || (0xFF00...0xFF9F).contains($0.value)
    }
  }
}
