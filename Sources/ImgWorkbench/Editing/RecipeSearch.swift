import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Finds the recipes of a project: those that are open, and the `.fx` files under its folders.
package struct RecipeSearch: Sendable {
  package static let folderLimit: Int = 50_000
  /// For the text of all the recipes together.
  package static let byteLimit: Int = 64 << 20
  package static let matchLimit: Int = 1000

  private let folders: [String]

  package init(folders: [String]) { self.folders = folders }

  /// The definitions whose names hold the query, in any case. Those inside others are left out.
  package func definitions(matching query: String, openTexts: [String: String], host: RecipeHost)
    -> [(item: RecipeDocument.OutlineItem, file: RecipePlace.File)]
  {
    var found: [(item: RecipeDocument.OutlineItem, file: RecipePlace.File)] = []
    let wanted = query.lowercased()
    guard wanted.utf8.count <= SyntaxLimits.nameBytes else { return [] }
    visitRecipes(near: [], and: [], openTexts: openTexts, host: host) { path, identity, text in
      guard found.count < Self.matchLimit, RecipeSkim(text: text).mayDefine(nameHolding: wanted) else {
        return
      }
      let file = RecipePlace.File(path: identity, text: text)
      found += RecipeDocument(text, path: path, host: host, openTexts: openTexts).outline
        .filter { $0.kind != .module && $0.name.lowercased().mentions(wanted) }.map { ($0, file) }
    }
    return Array(found.prefix(Self.matchLimit))
  }

  /// Visits each recipe once, with a path to it, its canonical path and its text.
  ///
  /// - Parameters:
  ///   - files: These and the recipes beside them count too, so that a file outside every project has neighbours.
  ///   - others: These count too.
  /// - Returns: False if a limit or the host's cancellation ended the search.
  @discardableResult
  func visitRecipes(
    near files: [String], and others: Set<String>, openTexts: [String: String], host: RecipeHost,
    _ visit: (_ path: String, _ identity: String, _ text: String) -> Void
  ) -> Bool {
    let environment = FileEnvironment(host: host)
    var (entered, byteCount, seen) = (0, 0, Set<String>())
    func recipes(under folder: FilePath, isDeep: Bool) -> [String] {
      let tree = FileTree(root: folder) { path in
        let name = FilePath(path).name
        guard isDeep, !name.hasPrefix("."), name != "node_modules" else { return false }
        entered += 1
        return entered <= Self.folderLimit && !environment.isCancelled
      } taking: {
        RecipeText.isRecipeName($0)
      }
      return tree.files.map { folder.appending($0.name).text }
    }
    let paths =
      folders.flatMap { recipes(under: FilePath($0), isDeep: true) }
      + files.flatMap { [$0] + recipes(under: FilePath($0).folder, isDeep: false) }
      + others.union(openTexts.keys).sorted()
    for path in paths {
      guard byteCount <= Self.byteLimit, !environment.isCancelled else { return false }
      let identity = environment.identity(ofRecipeAt: path)
      guard seen.insert(identity).inserted else { continue }
      let stored = {
        (try? environment.contents(ofRecipeAt: path)).map { SourceFile(name: path, bytes: $0).text }
      }
      guard let text = openTexts[identity] ?? stored() else { continue }
      byteCount += text.utf8.count
      visit(path, identity, text)
    }
    return entered <= Self.folderLimit && !environment.isCancelled
  }
}
