import ImgDSL
import ImgSystem

/// The `test` statements of some recipes, and of the `.fx` files under some folders, hidden ones apart.
package struct TestSearch {
  package private(set) var tests: [PictureTest] = []
  /// Why some files could not be searched.
  package private(set) var failures: [(path: String, error: any Error)] = []

  /// - Parameters:
  ///   - roots: Recipes and folders.
  ///   - read: Gives the text of the recipe at a path.
  package init(roots: [String], read: (String) throws -> RecipeText) {
    var seen: Set<FilePath> = []
    for root in roots {
      for path in recipes(at: root) where seen.insert(FilePath(path).canonical).inserted {
        do {
          let text = try read(path == root ? path : try regularFile(path))
          // A broken recipe must not hide its tests, but other languages use the extension too.
          guard path == root || text.source.bytes.firstRange(of: Array("gives".utf8)) != nil else { continue }
          let recipe = try text.checked()
          tests += recipe.checked.tests.map { PictureTest(recipe: recipe, statement: $0) }
        } catch {
          failures.append((path, error))
        }
      }
    }
  }

  private mutating func recipes(at root: String) -> [String] {
    guard FilePath(root).isFolder else { return [root] }
    let isVisible = { (name: String) in !FilePath(name).name.hasPrefix(".") }
    let tree = FileTree(
      root: FilePath(root), entering: isVisible, taking: { isVisible($0) && RecipeText.isRecipeName($0) }
    )
    failures += tree.failures.map { (root, $0) }
    return tree.files.map { root == "." ? $0.name : FilePath(root).appending($0.name).text }
  }
}

/// The path, unless reading it could wait for ever.
func regularFile(_ path: String) throws(ImageError) -> String {
  guard FilePath(path).isStream else { return path }
  throw ImageError(.unreadableInput, "\(path): a recipe cannot read a pipe or a device")
}
