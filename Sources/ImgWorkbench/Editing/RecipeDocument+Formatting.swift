import ImgLanguage
import ImgSyntax

extension RecipeDocument {
  /// What gives the text the layout of `imgdsl fmt`. Its byte order mark and its kind of line end stay, since those
  /// are the editor's. Nil if it has an error of syntax.
  package var formatting: [TextEdit]? {
    guard let formatted = RecipeFormatter.format(analysis.tree) else { return nil }
    let (old, new) = (Self.lines(of: file.bytes), Self.lines(of: Array(formatted.utf8)))
    guard old != new else { return [] }
    // The lines that are right at either end are left alone, so that marks and folds in them stay.
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old.dropFirst(head).reversed(), new.dropFirst(head).reversed()).prefix { $0 == $1 }.count
    let span = Span(old.prefix(head).joined().count, file.bytes.count - old.suffix(tail).joined().count)
    let bytes = new.dropFirst(head).dropLast(tail).joined().flatMap {
      $0 == .lineFeed ? Array(offsets.lineEnd.utf8) : [$0]
    }
    return [TextEdit(range: offsets.range(of: span), text: String(decoding: bytes, as: UTF8.self))]
  }

  /// Each with its line end.
  private static func lines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    bytes.split(separator: .lineFeed, omittingEmptySubsequences: false).map {
      bytes[$0.startIndex..<min($0.endIndex + 1, bytes.count)]
    }.filter { !$0.isEmpty }
  }
}
