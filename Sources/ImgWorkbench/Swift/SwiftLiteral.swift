import ImgSyntax

/// How Swift spells text.
enum SwiftLiteral {
  private static let quotes = String(repeating: "\"", count: 3)

  /// A string literal on one line.
  static func string(_ text: String) -> String { "\"" + escaped(text) + "\"" }

  /// What stands between the quotes of a plain string literal.
  static func escaped(_ text: String) -> String {
    let short: [Unicode.Scalar: String] = ["\"": #"\""#, "\\": #"\\"#, "\n": #"\n"#, "\t": #"\t"#]
    return text.unicodeScalars.map { short[$0] ?? visible($0, escape: "\\") }.joined()
  }

  /// Text that cannot leave a `//` comment.
  static func comment(_ text: String) -> String {
    text.unicodeScalars.map { visible($0, escape: "\\") }.joined()
  }

  /// The lines of a literal that holds several, with so many `#`s that nothing in the text has a meaning to Swift.
  static func lines(of text: String) -> [String] {
    let isPlain = !text.utf8.contains(UInt8(ascii: "\\")) && !Array(text.utf8).contains(Array(quotes.utf8))
    var (longest, run) = (isPlain ? 0 : 1, 0)
    for byte in text.utf8 {
      let opens = byte == UInt8(ascii: "\\") || byte == UInt8(ascii: "\"")
      run = opens ? 1 : run > 0 && byte == UInt8(ascii: "#") ? run + 1 : 0
      if run > 1 { longest = max(longest, run) }
    }
    let hashes = String(repeating: "#", count: longest)
    let lines = text.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false).map { line in
      line.map { $0 == "\t" ? "\t" : visible($0, escape: "\\" + hashes) }.joined()
    }
    return [hashes + quotes] + lines + [quotes + hashes]
  }

  /// Control characters and the like would be lost, or would end the line.
  private static func visible(_ scalar: Unicode.Scalar, escape: String) -> String {
    let isHidden = TerminalText.isHidden(scalar) || scalar.properties.generalCategory == .control
    return isHidden ? "\(escape)u{\(String(scalar.value, radix: 16))}" : String(scalar)
  }
}
