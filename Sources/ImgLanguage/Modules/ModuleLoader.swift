import ImgFilters
import ImgSyntax

/// Reads and parses each imported file once, and finds import cycles.
final class ModuleLoader {
  private let host: any EvaluationHost
  private let root: SourceFile
  private var trees: [String: SyntaxTree] = [:]

  init(host: any EvaluationHost, root: SourceFile) {
    self.host = host
    self.root = root
  }

  /// - Parameter chain: The files whose imports are under way, the main one first and the importing one last.
  func tree(for statement: Statement.Import, chain: [SourceFile]) throws(Problem) -> SyntaxTree {
    let written = statement.source.text
    guard !statement.isBuiltIn else {
      if let module = BuiltInModule.named(written) { return module.tree }
      let names = BuiltInModule.all.map(\.name)
      let usual = "there are \(names.joined(separator: " and ")); a file's path needs quotes"
      throw .type(
        "no built-in module is named \(TerminalText.quoted(written))",
        hint: Suggestion.hint(for: written, among: names) ?? usual)
    }
    if let complaint = written.pathComplaint { throw .type(complaint) }
    let path = (chain.last ?? root).path(to: written)
    let identity = host.identity(ofRecipeAt: path)
    let known = identity == host.identity(ofRecipeAt: root.name) ? root : trees[identity]?.file
    if let start = chain.firstIndex(where: { $0 === known }) {
      let circle = (chain[start...] + [chain[start]]).map(\.name).joined(separator: " -> ")
      throw .type(
        "import cycle: \(circle)", hint: "move what the files share into one that imports none of them")
    }
    if let tree = trees[identity] { return tree }
    do {
      let tree = SyntaxTree(parsing: SourceFile(name: path, bytes: try host.contents(ofRecipeAt: path)))
      trees[identity] = tree
      return tree
    } catch {
      let hint = BuiltInModule.named(written).map { "a built-in module has no quotes: 'import \($0.name)'" }
      throw .type(
        "cannot import \(TerminalText.quoted(written)): \((error as? FilterError)?.message ?? "\(error)")",
        hint: hint)
    }
  }
}
