import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// A statement of a draft, or of a file that it imports.
struct Declaration {
  let statement: Statement
  let tree: SyntaxTree
  /// What stands before its name in the draft, such as `css.`.
  let qualifier: String
}

extension Entry {
  /// Its statement or, for an `import`, the statements that it brings in, in order.
  var declarations: [Declaration] {
    var seen: Set<String> = []
    func declarations(in tree: SyntaxTree, qualifier: String) -> [Declaration] {
      tree.statements.flatMap { statement -> [Declaration] in
        guard case .import(let module) = statement.kind else {
          return [Declaration(statement: statement, tree: tree, qualifier: qualifier)]
        }
        let name = module.alias ?? (module.isBuiltIn ? module.source : nil)
        let inner = qualifier + (name.map { $0.text + "." } ?? "")
        let path = FilePath(tree.file.name).folder.appending(module.source.text).text
        guard seen.insert(module.isBuiltIn ? module.source.text : FilePath(path).canonical.text).inserted
        else {
          return []
        }
        let imported = module.isBuiltIn ? BuiltInModule.named(module.source.text)?.tree : Self.tree(at: path)
        return imported.map { declarations(in: $0, qualifier: inner) } ?? []
      }
    }
    return declarations(in: tree, qualifier: "")
  }

  private static func tree(at path: String) -> SyntaxTree? {
    let bytes = try? FileImports().contents(ofRecipeAt: path)
    return bytes.map { SyntaxTree(parsing: SourceFile(name: path, bytes: $0)) }
  }
}
