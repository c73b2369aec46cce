import ImgDSL
import ImgLanguage
import ImgSystem

/// A `test` statement, with its recipe.
package struct PictureTest: Sendable {
  let recipe: Recipe
  let statement: RecipeTest

  package var place: Recipe.Place { Recipe.Place(statement.location) }
  package var expectedPath: String { statement.expected }

  var settings: RecipeSettings { RecipeSettings(overrides: statement.overrides) }
  var actualPath: String {
    "\(FilePath(expectedPath).withoutExtension).actual\(FilePath(expectedPath).extension)"
  }
  var differencePath: String { "\(FilePath(expectedPath).withoutExtension).diff.png" }
}
