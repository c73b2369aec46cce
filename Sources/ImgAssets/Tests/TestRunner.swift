import ImgCodecs
import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSystem

/// Renders `test` statements and compares them with their expected pictures and values.
package struct TestRunner {
  package enum Verdict {
    case passed
    case updated(path: String)
    /// The notes name the files that were left to look at. An update would not replace a protected picture.
    case differs(complaint: String, notes: [String], isProtected: Bool)
    /// An output is not the value that the test names, or is not there.
    case unmet(complaint: String, hint: String?)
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
    do { return try judge(test) } catch { return .failed(ImageError(error, or: .renderFailed)) }
  }

  private mutating func judge(_ test: PictureTest) throws -> Verdict {
    let (statement, context) = (test.statement, context.holdingSources())
    let cancellation = timeout.map(Cancellation.init(timeout:))
    let input = try PictureFile(
      path: regularFile(statement.input), options: readOptions, for: .input(of: test.recipe))
    let files = FileEnvironment(
      options: readOptions, host: RecipeHost(context: context, cancellation: cancellation))
    let frames = try RecipeFrames(
      test.recipe, input: input, settings: test.settings, files: files, frame: readOptions.frame)
    let results = try frames.results(at: 0)
    protected.formUnion(frames.paths.map { FilePath($0).canonical })
    let name = statement.output ?? ""
    guard statement.output == nil || results.outputs[name] != nil else {
      return verdict(onValueOf: name, in: results, for: statement)
    }
    guard let path = statement.expectedPath else {
      let hint = #"name its expected picture in quotes, as in "expected.png""#
      return .unmet(complaint: "'\(name)' is an image, not \(statement.expectedValue.kind)", hint: hint)
    }
    // Going through the expected picture's format makes a lossy one comparable.
    let format = try Target(path: path, format: nil).format
    let options = results.writeOptions(
      ofOutput: name, over: WriteOptions(isLossless: format.compression == .either))
    let bytes = try frames.write(in: context, options: options, cancellation: cancellation) { results in
      [Output(results.outputs[name] ?? results.image, to: Target(destination: .memory, format: format))]
    }.writers[0].bytes
    protected.formUnion(frames.paths.map { FilePath($0).canonical })
    let picture = ExpectedPicture(path: path)
    let verdict = try judge(bytes, against: picture, cancellation: cancellation)
    if case .differs = verdict { return verdict }
    protected.insert(FilePath(path).canonical)
    for path in [picture.actualPath, picture.differencePath] { FilePath(path).remove() }
    return verdict
  }

  private func verdict(onValueOf name: String, in results: Recipe.Results, for statement: RecipeTest)
    -> Verdict
  {
    guard let value = results.evaluation.outputs.first(where: { $0.name == name })?.value else {
      let names = results.namedOutputs.map(\.name)
      let listing = names.isEmpty ? nil : "it has \(Array(names.prefix(20)).listed(with: "and"))"
      return .unmet(
        complaint: "on this picture, the recipe has no output named '\(name)'",
        hint: name.suggestion(among: names) ?? listing)
    }
    let expected = statement.expectedValue
    guard !value.meets(expected, within: statement.margin, tolerance: tolerance) else { return .passed }
    return .unmet(
      complaint: "'\(name)' is \(value.literal.prefix(500)), not \(expected.literal.prefix(500))",
      hint: "if the result is right, write it into the test; --update changes only pictures")
  }

  private func judge(_ bytes: [UInt8], against picture: ExpectedPicture, cancellation: Cancellation?) throws
    -> Verdict
  {
    var options = ReadOptions(maximumPixels: readOptions.maximumPixels)
    let result = try ImageFile(bytes: bytes, name: picture.actualPath, options: options.animationOptions)
    let actual = try Animation(result, at: "", options: options, isWhole: true)
    options.isStrict = readOptions.isStrict

    let complaint: String
    var comparable: Animation?
    do {
      let file = try ImageFile(path: regularFile(picture.path), options: options.animationOptions)
      let expected = try Animation(file, at: "", options: options, isWhole: true)
      let comparison = try Comparison(
        expected, actual, tolerance: tolerance, in: context, cancellation: cancellation)
      if comparison.isWithinTolerance { return .passed }
      let hasSamePixels = comparison.figures?.differingPixels == 0
      let rows = comparison.rows.map { "\($0.label) \($0.value)" }.joined(separator: ", ")
      let figures = hasSamePixels ? comparison.timingDifference ?? rows : rows
      complaint = "\(picture.path) and the result differ: \(figures)"
      if comparison.figures != nil, !hasSamePixels { comparable = expected }
    } catch let error as FileError {
      complaint = error.description
    }

    let isProtected = protected.contains(FilePath(picture.path).canonical)
    try FilePath(picture.path).folder.makeFolder()
    if updates, !isProtected {
      try ReplacementFile.write(bytes, to: picture.path)
      return .updated(path: picture.path)
    }
    try ReplacementFile.write(bytes, to: picture.actualPath)
    var notes = ["the result is in \(picture.actualPath)"]
    if let comparable {
      let map = Target(destination: .path(picture.differencePath), format: .png)
      _ = try Comparison(
        comparable, actual, tolerance: tolerance, map: map, in: context, cancellation: cancellation)
      notes.append("\(picture.differencePath) shows where they differ")
    } else {
      FilePath(picture.differencePath).remove()
    }
    return .differs(complaint: complaint, notes: notes, isProtected: isProtected)
  }
}
