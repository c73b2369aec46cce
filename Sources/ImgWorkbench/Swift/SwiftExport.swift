import ImgDSL
import ImgSystem

/// Turns a recipe into Swift for the library.
package enum SwiftExport {
  /// A source file with one function, which applies the recipe to an image.
  ///
  /// - Parameter path: Where the recipe's own paths start from.
  package static func code(for text: String, path: String?, host: RecipeHost) throws(ImageError) -> String {
    _ = try Recipe(text, path: path ?? "<recipe>", host: host)
    let literal = SwiftLiteral.lines(of: text.trimmed).map { $0.isEmpty ? "" : "    " + $0 }.joined(
      separator: "\n")
    return """
      import ImgDSL

      func applyRecipe(to image: Image) throws -> Image {
        let recipe = try Recipe(
      \(literal)\(path.map { ", path: " + SwiftLiteral.string($0) } ?? ""))
        return try image.applying(recipe)
      }

      """
  }
}
