import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Turns a draft into the text of a recipe file.
enum RecipeExport {
  /// The formatted recipe, with its paths starting from the folder of `path`.
  static func text(of replay: Replay, at path: String = "") -> String {
    let folder = FilePath(path).folder.text
    let files = Set(replay.records.flatMap { $0.evaluation?.files ?? [] })
    let text = replay.records.map { moved($0.entry, to: folder, files: files).source.text + "\n" }.joined()
    return RecipeFormatter.format(SyntaxTree(parsing: SourceFile(name: path, text: text))) ?? text
  }

  /// Throws unless the text, saved at `path`, gives the draft's pictures. A path that is computed may not have moved.
  static func verify(_ text: String, at path: String, against draft: Draft, options: ReadOptions) throws {
    // A draft whose files have gone since can still be saved.
    guard let fresh = try? Replayer(options: options).replay(draft) else { return }
    let recipe = try Recipe(text, path: path)
    let outputs = fresh.records.flatMap { $0.evaluation?.outputs ?? [] }
    let expected = [fresh.session.image] + outputs.map(\.image)
    let evaluation = try? recipe.results(for: fresh.input).evaluation
    let found = evaluation.map { [$0.image] + $0.outputs.map(\.image) }
    guard found?.map(\.fingerprint) != expected.map(\.fingerprint) else { return }
    throw Failure.failed(
      "\(path): from there, the recipe would not find the files that it reads",
      hint: "write each path as one piece of text, or save the recipe where its paths start")
  }

  private static func moved(_ entry: Entry, to folder: String, files: Set<String>) -> Entry {
    let tokens = entry.tree.tokens
    let edits = tokens.indices.compactMap { index -> (span: Span, text: String)? in
      let token = tokens[index]
      guard token.kind == .string, !token.text.isEmpty else { return nil }
      let before = tokens[..<index].suffix(2).map { entry.source.text(of: $0.span) }
      guard isPath(FilePath(entry.folder).appending(token.text).text, after: before, files: files) else {
        return nil
      }
      let path = FilePath(token.text).rebased(from: FilePath(entry.folder), to: FilePath(folder)).text
      return path == token.text ? nil : (token.span, RecipeFormatter.literal(for: path.isEmpty ? "./" : path))
    }
    return edits.isEmpty ? entry : entry.replacing(edits)
  }

  /// By its place, or because it names a file that was read, or the folder of one.
  private static func isPath(_ path: String, after words: [String], files: Set<String>) -> Bool {
    if ["import", "test", "gives"].contains(words.last) { return true }
    if [["load", "("], ["lut", "("], ["path", ":"]].contains(words) { return true }
    guard words.last != "+", words != ["text", "("] else { return false }
    let folder = path.hasSuffix("/") ? path : path + "/"
    return files.contains { $0 == path || $0.hasPrefix(folder) }
  }
}
