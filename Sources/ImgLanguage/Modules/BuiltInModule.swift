import ImgSyntax

/// A recipe that is compiled into the program, and imported by name.
package struct BuiltInModule: Sendable {
  package let name: String
  package let summary: String
  /// Parses the module at its first use.
  private let parsed: @Sendable () -> SyntaxTree

  package static let all: [BuiltInModule] = [
    BuiltInModule(name: "css", summary: "The filter functions of CSS, with a browser's numbers") { css },
    BuiltInModule(name: "looks", summary: "Presets for photographs") { looks },
  ]

  private static let prefix = "\0module "
  private static let css = SyntaxTree(parsing: SourceFile(name: prefix + "css", text: cssSource))
  private static let looks = SyntaxTree(parsing: SourceFile(name: prefix + "looks", text: looksSource))

  package static func named(_ name: String) -> BuiltInModule? { all.first { $0.name == name } }

  /// No path starts with NUL.
  static func owns(_ file: SourceFile) -> Bool { file.name.utf8.first == 0 }

  package var tree: SyntaxTree { parsed() }

  /// The filters that it offers. Those whose names start with `_` are its own helpers.
  package var definitions: [Definition] {
    tree.statements.compactMap {
      if case .def(let definition) = $0.kind, !definition.name.text.hasPrefix("_") { definition } else { nil }
    }
  }
}

extension SourceFile {
  /// If so, it is no file that someone could open.
  package var isBuiltInModule: Bool { BuiltInModule.owns(self) }
}
