import ImgDSL
import ImgPixels
import ImgSystem

/// Makes the digests by which a batch knows what it has done before. No time and no absolute path enters them.
final class Provenance: Sendable {
  private static let recipeMark: String = "recipe:"
  private static let plainMark: String = "path:"

  /// Of the version, the code of the recipe and its imports, and the options that can change a file.
  private let settings: UInt64
  private let recipeFolder: String
  private let imports: Set<String>
  /// The values given for `param`s, whose paths start from the working folder.
  private let givenValues: Set<String>
  private let loaded = Locked<[FilePath: FileContent?]>([:])

  init(recipe: Recipe, options: BatchOptions) {
    let chosen = options.only.map { ["only"] + $0.sorted() } ?? []
    let texts = [Build.version] + recipe.checked.essence + options.sealedOptions + chosen
    settings = Digest.of(words: texts.map { Digest.of($0) })
    recipeFolder = FilePath(recipe.checked.source.name).folder.text
    imports = Set(recipe.checked.importedFiles)
    givenValues = Set(options.settings.map(\.value))
  }

  /// How the record names the files that an evaluation read: from the recipe's folder where they came from there,
  /// so that a checkout may move. Their digests are taken now, unless they have been.
  func references(to paths: [String]) -> [String] {
    paths.filter { !imports.contains($0) }.map { path in
      let isBesideRecipe =
        recipeFolder.isEmpty
        ? path.utf8.first != UInt8(ascii: "/") : path.utf8.starts(with: recipeFolder.utf8)
      _ = content(at: path)
      guard isBesideRecipe, !givenValues.contains(path) else { return Self.plainMark + path }
      return Self.recipeMark + Self.dropping(recipeFolder, from: path)
    }
  }

  /// Whether the files are still as they were when their digests were taken.
  func areUntouched(_ references: [String]) -> Bool {
    references.allSatisfy { content(at: path(of: $0))?.isUntouched == true }
  }

  /// For the text of a picture's yield. Nil if a file that it read has gone.
  func seal(_ text: String, of item: BatchItem, content input: FileContent, references: [String]) -> UInt64? {
    var words = [settings, Digest.of(item.input.name), input.digest, Digest.of(text)]
    for reference in references {
      guard let content = content(at: path(of: reference)) else { return nil }
      words.append(content.digest)
    }
    return Digest.of(words: words)
  }

  /// What the keys of one picture's outputs share. The input brings its metadata and its colour space.
  ///
  /// - Parameter paths: The files that a graph's fingerprint may know only by name, such as fonts.
  func basis(input: FileContent, frame: Int?, reading paths: [String]) -> UInt64 {
    let digests = paths.filter { !imports.contains($0) }.map { content(at: $0)?.digest ?? 0 }
    return Digest.of(words: [Digest.of(Build.version), input.digest, UInt64(frame ?? 0)] + digests)
  }

  static func key(of output: Output, basis: UInt64) -> UInt64 {
    let image = output.image
    var pixels = image.graph.fingerprint
    pixels.combine(image.bounds)
    pixels.combine(image.graph.isAsStored)
    let encoding = "\(output.target.format.name) \(String(describing: output.options))"
    return Digest.of(words: [basis, Digest.of(encoding)] + pixels.words)
  }

  func content(at path: String) -> FileContent? {
    if let known = loaded.withLock({ $0[FilePath(path)] }) { return known }
    let content = try? FileContent(path: path)
    return loaded.withLock { loaded in
      if let first = loaded[FilePath(path)] { return first }
      loaded[FilePath(path)] = .some(content)
      return content
    }
  }

  func path(of reference: String) -> String {
    reference.utf8.starts(with: Self.recipeMark.utf8)
      ? recipeFolder + Self.dropping(Self.recipeMark, from: reference)
      : Self.dropping(Self.plainMark, from: reference)
  }

  private static func dropping(_ prefix: String, from text: String) -> String {
    String(decoding: text.utf8.dropFirst(prefix.utf8.count), as: UTF8.self)
  }
}
