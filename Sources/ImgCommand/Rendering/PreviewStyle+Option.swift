import ImgSystem
import ImgTerminal

extension PreviewStyle {
  static func option(default standard: String) -> Option<PreviewStyle?> {
    let words = allCases.map(\.rawValue).listed(with: "or")
    return Option(
      "preview", .choice(allCases.map { ($0.rawValue, $0) }, placeholder: "STYLE"),
      "How to draw the picture: \(words) (default: \(standard))")
  }
}
