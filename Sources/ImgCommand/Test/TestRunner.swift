import ImgCodecs
import ImgDSL
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Renders `test` statements and compares them with their expected pictures.
struct TestRunner {
  enum Verdict {
    case passed
    case updated
    case failed([Diagnostic])
  }

  let context: RenderContext
  let readOptions: ReadOptions
  let tolerance: Double
  let updates: Bool
  /// Canonical paths that an update must not replace: the tests' inputs, and what an earlier test agreed with.
  var settled: Set<FilePath>

  mutating func run(_ test: RecipeTest, of recipe: Recipe) -> Verdict {
    do {
      let verdict = try judge(test, of: recipe)
      if case .failed = verdict { return verdict }
      settled.insert(FilePath(test.expected).canonical)
      for path in [test.actualPath, test.differencePath] { FilePath(path).remove() }
      return verdict
    } catch {
      let failure = Failure(error)
      let message = failure.diagnostics.isEmpty ? failure.message : "the recipe fails in this test"
      let hint = failure.diagnostics.isEmpty ? failure.hint : nil
      return .failed([Diagnostic(.error, message, at: test.location, hint: hint)] + failure.diagnostics)
    }
  }

  private func judge(_ test: RecipeTest, of recipe: Recipe) throws -> Verdict {
    let format = try Target(path: test.expected, format: nil).format
    let path = try FileEnvironment(options: readOptions).resolvedPath(test.input)
    let result = try recipe.results(
      for: Image(contentsOf: path, options: readOptions), overrides: test.overrides,
      host: RecipeHost(context: context))
    // Going through the expected picture's format makes a lossy one comparable.
    let bytes = try context.encode(
      result.image, format: format, options: WriteOptions(isLossless: format.compression == .either))
    let options = ImageFile.Options(maxPixels: readOptions.maximumPixels)
    let actual = try ImageFile(bytes: bytes, name: test.actualPath, options: options)

    let complaint: String
    var comparable: ImageFile?
    do {
      let path = try FileEnvironment(options: readOptions).resolvedPath(test.expected)
      let expected = try ImageFile(path: path, options: options)
      let comparison = try Comparison(expected, actual, tolerance: tolerance, in: context)
      if comparison.isWithinTolerance { return .passed }
      let figures = comparison.rows.map { "\($0.label) \($0.value)" }.joined(separator: ", ")
      complaint = "\(test.expected) and the result differ: \(figures)"
      if comparison.difference != nil { comparable = expected }
    } catch let error as FileError {
      complaint = error.description
    }

    let isSettled = settled.contains(FilePath(test.expected).canonical)
    try FilePath(test.expected).folder.makeFolder()
    if updates, !isSettled {
      try ReplacementFile.write(bytes, to: test.expected)
      return .updated
    }
    try ReplacementFile.write(bytes, to: test.actualPath)
    var notes = [Diagnostic.Note("the result is in \(test.actualPath)")]
    if let comparable {
      let map = Target(destination: .path(test.differencePath), format: .png)
      _ = try Comparison(comparable, actual, tolerance: tolerance, map: map, in: context)
      notes.append(Diagnostic.Note("\(test.differencePath) shows where they differ"))
    } else {
      FilePath(test.differencePath).remove()
    }
    let hint =
      isSettled
      ? "--update leaves that picture alone, since it is a test's input or another test agrees with it"
      : "if the result is right, accept it with 'imgdsl test --update'"
    return .failed([Diagnostic(.error, complaint, at: test.location, hint: hint, notes: notes)])
  }
}

extension RecipeTest {
  fileprivate var actualPath: String {
    FilePath(expected).withoutExtension.text + ".actual" + FilePath(expected).extension
  }

  fileprivate var differencePath: String { FilePath(expected).withoutExtension.text + ".diff.png" }
}
