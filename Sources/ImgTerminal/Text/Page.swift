import ImgDSL

/// The layout of help and reports.
package enum Page {
  package static let width: Int = 80

  /// Lines under a heading, or nothing if there are none.
  package static func section(_ title: String, _ lines: [String]) -> [String] {
    lines.isEmpty ? [] : [Console.output.styled(title + ":", .bold)] + lines
  }

  package static func text(of explanation: Explanation) -> String {
    text(explanation.sections.map { section($0.title, $0.lines) })
  }

  /// Blocks of lines with a blank line between them.
  package static func text(_ blocks: [[String]]) -> String {
    blocks.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
  }
}
