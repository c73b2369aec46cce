import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// The `test` statements of some recipes, and of the `.fx` files under some folders, hidden ones apart.
struct TestSearch {
  private(set) var tests: [(recipe: Recipe, test: RecipeTest)] = []
  /// Why some files could not be searched.
  private(set) var findings: [CheckReport.Finding] = []
  private(set) var status: ExitCode = .success

  init(roots: [String]) {
    var seen: Set<FilePath> = []
    for root in roots {
      for path in recipes(at: root) where seen.insert(FilePath(path).canonical).inserted {
        do {
          let source = try RecipeArguments.source(at: path == root ? path : try Self.regular(path))
          // A broken recipe must not hide its tests, but other languages use the extension too.
          guard path == root || source.bytes.firstRange(of: Array("gives".utf8)) != nil else { continue }
          let recipe = try Recipe(source)
          tests += recipe.checked.tests.map { (recipe, $0) }
        } catch {
          add(Failure(error), at: path)
        }
      }
    }
  }

  private static func regular(_ path: String) throws -> String {
    try FileEnvironment(options: ReadOptions()).resolvedPath(path)
  }

  private mutating func recipes(at root: String) -> [String] {
    guard FilePath(root).isFolder else { return [root] }
    let isVisible = { (name: String) in !FilePath(name).name.hasPrefix(".") }
    let tree = FileTree(
      root: FilePath(root), entering: isVisible, taking: { isVisible($0) && $0.lowercased().hasSuffix(".fx") }
    )
    for failure in tree.failures { add(Failure(failure), at: root) }
    return tree.files.map { root == "." ? $0.name : FilePath(root).appending($0.name).text }
  }

  private mutating func add(_ failure: Failure, at path: String) {
    status = max(status, failure.status)
    let whole = Diagnostic(.error, failure.message, at: nil, hint: failure.hint)
    findings += (failure.diagnostics.isEmpty ? [whole] : failure.diagnostics).map { (path, $0) }
  }
}
