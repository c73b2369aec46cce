import ImgCodecs
import ImgDSL
import ImgSystem

/// Renders `test` statements and compares them with their expected pictures.
package struct TestRunner {
  package enum Verdict {
    case passed
    case updated
    /// The notes name the files that were left to look at. An update would not replace a protected picture.
    case differs(complaint: String, notes: [String], isProtected: Bool)
    case failed(ImageError)
  }

  private let context: RenderContext
  private let readOptions: ReadOptions
  private let tolerance: Double
  private let updates: Bool
  private let timeout: Double?
  /// Canonical paths that an update must not replace: what the tests read, and what an earlier test agreed with.
  private var protected: Set<FilePath>

  /// The tolerance is in 8-bit levels, and the timeout in seconds for each test.
  package init(
    for tests: [PictureTest], context: RenderContext, readOptions: ReadOptions, tolerance: Double,
    updates: Bool,
    timeout: Double?
  ) {
    (self.context, self.readOptions) = (context, readOptions)
    (self.tolerance, self.updates, self.timeout) = (tolerance, updates, timeout)
    let loaded = (updates ? tests : []).flatMap { test in
      let host = RecipeHost(context: context, cancellation: timeout.map(Cancellation.init(timeout:)))
      return test.recipe.rehearsal(settings: test.settings, options: readOptions, host: host).files
    }
    protected = Set((tests.map(\.statement.input) + loaded).map { FilePath($0).canonical })
  }

  package mutating func run(_ test: PictureTest) -> Verdict {
    do {
      let verdict = try judge(test)
      if case .differs = verdict { return verdict }
      protected.insert(FilePath(test.expectedPath).canonical)
      for path in [test.actualPath, test.differencePath] { FilePath(path).remove() }
      return verdict
    } catch {
      return .failed(ImageError(error, or: .renderFailed))
    }
  }

  private mutating func judge(_ test: PictureTest) throws -> Verdict {
    let format = try Target(path: test.expectedPath, format: nil).format
    let cancellation = timeout.map(Cancellation.init(timeout:))
    let input = try Image(contentsOf: regularFile(test.statement.input), options: readOptions)
    let results = try test.recipe.results(
      for: input, settings: test.settings, host: RecipeHost(context: context, cancellation: cancellation))
    protected.formUnion(results.files.map { FilePath($0).canonical })
    // Going through the expected picture's format makes a lossy one comparable.
    let bytes = try context.write(
      [Output(results.image, to: Target(destination: .memory, format: format))],
      options: WriteOptions(isLossless: format.compression == .either), cancellation: cancellation
    ).writers[0].bytes
    var options = ImageFile.Options(maxPixels: readOptions.maximumPixels)
    let actual = try ImageFile(bytes: bytes, name: test.actualPath, options: options)
    options.isStrict = readOptions.isStrict

    let complaint: String
    var comparable: ImageFile?
    do {
      let expected = try ImageFile(path: regularFile(test.expectedPath), options: options)
      let comparison = try Comparison(expected, actual, tolerance: tolerance, in: context)
      if comparison.isWithinTolerance { return .passed }
      let figures = comparison.rows.map { "\($0.label) \($0.value)" }.joined(separator: ", ")
      complaint = "\(test.expectedPath) and the result differ: \(figures)"
      if comparison.figures != nil { comparable = expected }
    } catch let error as FileError {
      complaint = error.description
    }

    let isProtected = protected.contains(FilePath(test.expectedPath).canonical)
    try FilePath(test.expectedPath).folder.makeFolder()
    if updates, !isProtected {
      try ReplacementFile.write(bytes, to: test.expectedPath)
      return .updated
    }
    try ReplacementFile.write(bytes, to: test.actualPath)
    var notes = ["the result is in \(test.actualPath)"]
    if let comparable {
      let map = Target(destination: .path(test.differencePath), format: .png)
      _ = try Comparison(comparable, actual, tolerance: tolerance, map: map, in: context)
      notes.append("\(test.differencePath) shows where they differ")
    } else {
      FilePath(test.differencePath).remove()
    }
    return .differs(complaint: complaint, notes: notes, isProtected: isProtected)
  }
}
