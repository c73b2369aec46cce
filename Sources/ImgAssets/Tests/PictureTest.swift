import ImgDSL
import ImgLanguage
import ImgSystem

/// One expectation of a `test` statement, with its recipe.
package struct PictureTest: Sendable {
  let recipe: Recipe
  let statement: RecipeTest

  package var place: Recipe.Place { Recipe.Place(statement.location) }

  var settings: RecipeSettings {
    RecipeSettings(overrides: statement.overrides)
      .wanting(
        result: statement.output == nil, outputs: Set([statement.output].compactMap { $0 }), values: false)
  }
}

/// An expected picture, and the files that a failure leaves beside it.
struct ExpectedPicture {
  let path: String

  var actualPath: String { "\(FilePath(path).withoutExtension).actual\(FilePath(path).extension)" }
  var differencePath: String { "\(FilePath(path).withoutExtension).diff.png" }
}
