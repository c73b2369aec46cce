import ImgDSL
import ImgWorkbench

/// A recipe in which `‸` marks the cursor.
struct MarkedRecipe {
  let document: RecipeDocument
  let offset: Int

  init(_ marked: String, path: String? = nil, files: FileAccess = .unrestricted, open: [String: String] = [:])
  {
    let parts = marked.unicodeScalars.split(separator: "‸", omittingEmptySubsequences: false).map(String.init)
    document = RecipeDocument(parts.joined(), path: path, host: RecipeHost(files: files), openTexts: open)
    offset = parts[0].utf8.count
  }

  var completions: RecipeDocument.Completions { document.completions(at: offset) }
  var labels: [String] { completions.items.map(\.label) }
}

extension String {
  subscript(bytes range: Range<Int>) -> String { String(decoding: Array(utf8)[range], as: UTF8.self) }
}
