import ImgDSL
import ImgSystem

/// Makes and checks the seals of a batch's outputs. No time and no absolute path enters them.
final class Provenance: Sendable {
  private static let recipeMark: String = "recipe:"
  private static let plainMark: String = "path:"

  /// Of the version, the recipe, its imports and the options that can change a file.
  private let settings: UInt64
  private let recipeFolder: String
  private let imports: Set<String>
  /// The values given for `param`s, whose paths start from the working folder.
  private let givenValues: Set<String>
  private let loaded = Locked<[String: FileContent?]>([:])

  init(recipe: Recipe, options: BatchOptions) throws(ImageError) {
    var words = [Digest.of(Build.version), Digest.of(recipe.checked.source.text)]
    for path in recipe.checked.importedFiles { words.append(try FileContent(path: path).digest) }
    words += options.sealedOptions.map { Digest.of($0) }
    settings = Digest.of(words: words)
    recipeFolder = FilePath(recipe.checked.source.name).folder.text
    imports = Set(recipe.checked.importedFiles)
    givenValues = Set(options.settings.map(\.value))
  }

  /// How the record names the files that an evaluation read: from the recipe's folder where they came from there,
  /// so that a checkout may move. Their digests are taken now.
  func references(to paths: [String]) -> [String] {
    let references = paths.filter { !imports.contains($0) }.map { path in
      let isBesideRecipe =
        recipeFolder.isEmpty
        ? path.utf8.first != UInt8(ascii: "/") : path.utf8.starts(with: recipeFolder.utf8)
      guard isBesideRecipe, !givenValues.contains(path) else { return Self.plainMark + path }
      return Self.recipeMark + Self.dropping(recipeFolder, from: path)
    }
    for reference in references { _ = content(of: reference) }
    return references
  }

  /// The entry for a file that was just written. Nil if what made it changed meanwhile.
  func entry(for product: BatchItem.Product, at path: String, input: FileContent, references: [String])
    -> RecordEntry?
  {
    guard input.isUntouched, references.allSatisfy({ content(of: $0)?.isUntouched == true }),
      let output = try? FileContent(path: path)
    else { return nil }
    return seal(product, input: input, output: output, references: references).map {
      RecordEntry(seal: $0, name: product.name, loadedFiles: references)
    }
  }

  /// Whether one of the entries shows that the file at `path` is what a render would write.
  func isCurrent(_ product: BatchItem.Product, at path: String, input: FileContent, entries: [RecordEntry])
    -> Bool
  {
    guard !entries.isEmpty, let output = try? FileContent(path: path) else { return false }
    return entries.contains {
      $0.seal == seal(product, input: input, output: output, references: $0.loadedFiles)
    }
  }

  private func seal(
    _ product: BatchItem.Product, input: FileContent, output: FileContent, references: [String]
  )
    -> UInt64?
  {
    var words = [
      settings, Digest.of(product.output ?? ""), Digest.of(product.name), input.digest, output.digest,
    ]
    for reference in references {
      guard let content = content(of: reference) else { return nil }
      words += [Digest.of(reference), content.digest]
    }
    return Digest.of(words: words)
  }

  private func content(of reference: String) -> FileContent? {
    loaded.withLock { loaded in
      if let known = loaded[reference] { return known }
      let path =
        reference.utf8.starts(with: Self.recipeMark.utf8)
        ? recipeFolder + Self.dropping(Self.recipeMark, from: reference)
        : Self.dropping(Self.plainMark, from: reference)
      let content = try? FileContent(path: path)
      loaded[reference] = .some(content)
      return content
    }
  }

  private static func dropping(_ prefix: String, from text: String) -> String {
    String(decoding: text.utf8.dropFirst(prefix.utf8.count), as: UTF8.self)
  }
}
