import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Turns a draft into the text of a recipe file.
enum RecipeExport {
  /// The formatted recipe, with its paths starting from the folder of `path`.
  static func text(of replay: Replay, at path: String = "") -> String {
    let folder = FilePath(path).folder.text
    let literals = Set(replay.records.flatMap { $0.evaluation?.pathLiterals ?? [] })
    let text = replay.records.map { moved($0.entry, to: folder, literals: literals).source.text + "\n" }
      .joined()
    return RecipeFormatter.format(SyntaxTree(parsing: SourceFile(name: path, text: text))) ?? text
  }

  /// Throws unless the text, saved at `path`, gives the draft's pictures. A path that is computed may not have moved.
  static func verify(
    _ text: String, at path: String, against draft: Draft, options: ReadOptions, host: RecipeHost
  ) throws {
    // A draft whose files have gone since can still be saved.
    let replayer = Replayer(options: options, host: host)
    guard let fresh = try? replayer.replay(draft) else { return }
    let recipe = try Recipe(text, path: path, host: host)
    let outputs = fresh.records.flatMap { $0.evaluation?.outputs ?? [] }
    let expected = [fresh.session.image] + outputs.compactMap(\.image)
    let files = replayer.files(for: fresh)
    if recipe.animates { _ = try recipe.animation(for: fresh.input, settings: RecipeSettings([]), in: files) }
    let evaluation = try? recipe.results(for: fresh.input, overrides: [:], in: files).evaluation
    let found = evaluation.map { [$0.image] + $0.outputs.compactMap(\.image) }
    guard found?.map(\.fingerprint) != expected.map(\.fingerprint) else { return }
    throw ImageError(
      .unwritableOutput, "\(path): from there, the recipe would not find the files that it reads",
      hint: "write each path as one piece of text, or save the recipe where its paths start")
  }

  /// - Parameter literals: The text that the evaluator saw used as a path.
  private static func moved(_ entry: Entry, to folder: String, literals: Set<SourceLocation>) -> Entry {
    var spans = Set(literals.filter { $0.file == entry.source }.map(\.span))
    switch entry.statement?.kind {
    case .import(let module) where !module.isBuiltIn: spans.insert(module.source.span)
    case .test(let test): spans.formUnion([test.input.span] + test.expectedPathSpans + test.pictureSpans)
    default: break
    }
    let edits = entry.tree.tokens.compactMap { token -> (span: Span, text: String)? in
      guard spans.contains(token.span) else { return nil }
      if let start = token.firstInsertionStart {
        return moved(token.text, before: start, in: token, from: entry.folder, to: folder)
      }
      guard token.kind == .string, !token.text.isEmpty else { return nil }
      let path = FilePath(token.text).rebased(from: FilePath(entry.folder), to: FilePath(folder)).text
      return path == token.text ? nil : (token.span, RecipeFormatter.literal(for: path.isEmpty ? "./" : path))
    }
    return edits.isEmpty ? entry : entry.replacing(edits)
  }

  /// In a path with insertions, only the text before the first one moves.
  private static func moved(
    _ prefix: String, before end: Int, in token: Token, from origin: String, to folder: String
  )
    -> (span: Span, text: String)
  {
    // The mark keeps a prefix that is a whole folder from losing its slash.
    let path = FilePath(prefix + "_").rebased(from: FilePath(origin), to: FilePath(folder)).text.dropLast()
    return (Span(token.span.start, end), String(RecipeFormatter.literal(for: String(path)).dropLast()))
  }
}

extension Statement.TestCase {
  /// Text that an output is expected to give is a path only if it ends as a picture's does.
  fileprivate var expectedPathSpans: [Span] {
    expectations.compactMap { output, value in
      guard case .string(let text) = value.kind, output == nil || PictureFile.isPictureName(text) else {
        return nil
      }
      return value.span
    }
  }

  /// A test is not run here, so the paths in its values, as in `with logo = load("a.png")`, go by their place.
  fileprivate var pictureSpans: [Span] {
    overrides.compactMap { _, value in
      guard case .call(let call) = value.kind, let first = call.arguments.first?.value,
        Catalogue.signature(named: call.name.text)?.parameters.first?.type == .path
      else { return nil }
      return first.span
    }
  }
}
