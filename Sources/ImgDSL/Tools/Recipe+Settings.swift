import ImgLanguage

/// Values for a recipe's `param`s, as text that is read by the type of each default.
package struct RecipeSettings: Sendable {
  package let overrides: [String: Override]

  package init(_ values: [(name: String, value: String)]) {
    overrides = Dictionary(values.map { ($0.name, .text($0.value)) }) { $1 }
  }

  package init(overrides: [String: Override]) { self.overrides = overrides }
}

extension Recipe {
  /// What evaluating a recipe on stand-in pictures of several sizes showed.
  package struct Rehearsal {
    /// The warnings, and the errors that every picture would meet.
    package let diagnostics: [Diagnostic]
    /// The files that it read, or tried to.
    package let files: [String]
  }

  /// Whether it can read a picture other than its input.
  package var mayLoadPictures: Bool { checked.mayLoadPictures }

  package func results(for input: Image, settings: RecipeSettings, host: RecipeHost) throws(ImageError)
    -> Results
  {
    try results(for: input, overrides: settings.overrides, host: host)
  }

  package func results(for input: Image, settings: RecipeSettings, in files: FileEnvironment)
    throws(ImageError) -> Results
  {
    try results(for: input, overrides: settings.overrides, in: files)
  }

  package func rehearsal(settings: RecipeSettings, options: ReadOptions, host: RecipeHost = RecipeHost())
    -> Rehearsal
  {
    var paths: Set<String> = []
    var files = FileEnvironment(options: options, host: host)
    files.observer = { paths.insert($0) }
    let diagnostics = checked.check(overrides: settings.overrides, host: files)
    return Rehearsal(diagnostics: diagnostics.map(Diagnostic.init), files: paths.sorted())
  }
}

extension Recipe.Results {
  /// The imports, pictures, tables and fonts that were read.
  package var files: [String] { evaluation.files }
}
