import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// A recipe's text in an editor, with all that can be told of it, however broken it is.
///
/// Every offset and range counts UTF-8 bytes of ``text``, with its byte order mark and its own line ends.
package struct RecipeDocument: Sendable {
  package let text: String
  /// The paths in the recipe start from its folder, or without one from the working folder.
  package let path: String?
  /// The canonical paths of the files that it imports, directly or not, also those that are missing.
  package let importedPaths: Set<String>
  let canonicalPath: String?
  let analysis: Analysis
  let offsets: SourceOffsets
  let host: RecipeHost
  let openTexts: [String: String]

  /// Checks the names and types. The host's cancellation also stops what is asked of the document later.
  ///
  /// - Parameter openTexts: What to read in place of the files at these canonical paths.
  package init(_ text: String, path: String?, host: RecipeHost, openTexts: [String: String] = [:]) {
    canonicalPath = path.map { FilePath($0).canonical.text }
    let openTexts = openTexts.merging(canonicalPath.map { [$0: text] } ?? [:]) { $1 }
    (self.text, self.path, self.host, self.openTexts) = (text, path, host, openTexts)
    offsets = SourceOffsets(text)
    var imported: Set<String> = []
    let reader = ImportReader(files: FileEnvironment(host: host), openTexts: openTexts) {
      imported.insert($0)
    }
    analysis = Analysis(SourceFile(name: path ?? "<recipe>", text: text), host: reader)
    importedPaths = imported
  }

  var file: SourceFile { analysis.tree.file }
  var environment: FileEnvironment { FileEnvironment(host: host) }

  func sourceOffset(of offset: Int) -> Int { offsets.offset(of: offset, in: file) }

  func cursor(at offset: Int) -> Cursor {
    Cursor(
      at: sourceOffset(of: offset), in: analysis, host: ImportReader(files: environment, openTexts: openTexts)
    )
  }
}
