import ImgFilters

/// What the generators of Swift share.
enum SourceText {
  static let notice =
    "// Generated from the filters' descriptors by `make reference`.\n// swift-format-ignore-file\n"

  /// A doc comment, in lines of at most 110 columns.
  static func comment(_ text: String, indent: String, continuation: String = "") -> String {
    var lines = [indent + "///"]
    for word in text.split(separator: " ") {
      if lines[lines.count - 1].count + word.count >= 110 { lines.append(indent + "///" + continuation) }
      lines[lines.count - 1] += " " + word
    }
    return lines.joined(separator: "\n") + "\n"
  }
}
