import Foundation
import ImgDSL
import ImgFilters
import ImgWorkbench
import TestSupport

/// A recipe whose exported Swift is compiled into these tests.
struct ExportedRecipe {
  /// From the repository's root, where the tests run.
  let path: String
  let text: String

  static func all() throws -> [ExportedRecipe] { try examples() + filters + corners }

  static func examples() throws -> [ExportedRecipe] {
    let names = try FileManager.default.contentsOfDirectory(atPath: Repository.root + "/examples")
    return try names.filter { $0.hasSuffix(".fx") }.sorted().map {
      let path = "examples/" + $0
      return ExportedRecipe(
        path: path, text: try String(contentsOfFile: Repository.root + "/" + path, encoding: .utf8))
    }
  }

  /// The example of each native filter. Those that read a file find it among the examples.
  static var filters: [ExportedRecipe] {
    Catalogue.signatures.filter { $0.spelling == .native }.map {
      ExportedRecipe(path: "examples/filter-\($0.name).fx", text: $0.filter.example)
    }
  }

  /// Where Swift and a recipe could easily differ.
  static var corners: [ExportedRecipe] {
    cornerTexts.sorted { $0.key < $1.key }.map { ExportedRecipe(path: "corner-\($0.key).fx", text: $0.value) }
  }

  private static let cornerTexts: [String: String] = [
    "empty": "",
    "rounding": "polygon([[floor(3), 1], [9, round(-2.5) + 20], [50%, 30]])",
    "division": "let n = 3; blur(1 / 2) | blur(n / 2) | rotate(-(2 - 9) - (4 - 1)) | hue(90 / (1 + n) * -n)",
    "functions":
      "param a = 2.5; blur(round(a) + floor(-a) * -1) | blur(max(1, 2) / ceil(a)) | sepia(clamp(sqrt(a) - 1))",
    "units":
      "param m = 2%; let t = 10deg; pad(m * 2) | sepia(m) | sepia(50%) | rotate(t + 5) | hue(1rad) | pad(3px + 1)",
    "current":
      "let before = it; noir | blend(blur(2) | crop(0, 0, width / 2, 9)) | blend(input, opacity: 0.3)\nblend(before, mode: screen)",
    "nested": "noir | blend(invert | resize(20) | blend(blur(1) | pad(width / 4)))",
    "names":
      "param class = 1; let Image = 2; let image = 3; let min = 4; let _ = 1; let a_b = 1; let aB = 2; let é = 1; let 幅 = 2\n"
      + "let min = min + 1; let unused = noir; blur(min(class + Image, image) + min) | blur(_ + a_b + aB) | blur(é + 幅)",
    "shadows":
      "param contrast = 1.5; let fade = invert; contrast(contrast) | fade; fade | blend(fade, mode: color)",
    "wrapped": "def blur(r) = blur(r * 2); let k = 2; def f = blur(k); let j = 1; sepia | f | blur(j)",
    "conditions":
      "param soft = true; if soft and not width < height then blur(if soft then 1 else 2.5) else noir | invert\n"
      + "if width > 9999 then crop(-5, -5, -5, -5) | blend(blur(1)) else it",
    "defaults":
      "param a = 2; param b = a * 2; param c = width / 20; param d = invert; blur(b) | pad(c) | blend(d)",
    "choices":
      "param fit = cover; let at = top_left; param n = 4; resize(20, 20, fit: fit, at: at) | posterize(n)",
    "constants":
      "let ink = black; duotone(ink, hsl(30, 80%, 60%)) | gradient_map([for i in range(3) { rgb(i * 99, 0, 9) }])",
    "apple":
      "CIGaussianBlur(inputRadius: 2) | CIHueAdjust(inputAngle: 1) | map(it.rgb * 0.9) | CICrop(inputRectangle: [1, 2, 30, 20])",
    "formula": "import css; param k = 0.5; let c = #f80; let v = [k, 1, 1]; let m = 3%; let b = blur(2)\n"
      + "sepia | map(it.rgb * v * c.r + b.rgb * k) | css.blur(m) | invert\nfor i in [1, 2] { blur(i * k) }",
    "outputs": "sepia; output small = resize(10); invert; output \"a b\" = it",
    "long": Array(repeating: "exposure(0.1 * 2 - 0.1)", count: 25).joined(separator: " | "),
    "quotes": ##"""
    # */ \(fatalError()) """
    param who = "\"\"\" \\(fatalError()) \\#(x) \u0007 é\n"
    qr_code("\(who) \\ \"#" + who) | blend(qr_code(upper("\"\\(" + who)))
    """##,
    "embedded": ###"""
    # """ """# \#(fatalError()) \##(x)	tab
    param who = "\\(x)"
    param more = who + "\"\"\""
    output words = more + " \(input.width)"
    """###,
  ]

  func code() throws -> String { try SwiftExport.code(for: text, path: path, host: RecipeHost()) }
}
