import ImgLanguage

/// Values for a recipe's `param`s, as text that is read by the type of each default.
package struct RecipeSettings: Sendable {
  package let overrides: [String: Override]
  private(set) var demand = Demand.allResults

  package init(_ values: [(name: String, value: String)]) {
    overrides = Dictionary(values.map { ($0.name, .text($0.value)) }) { $1 }
  }

  package init(overrides: [String: Override]) { self.overrides = overrides }

  /// The same values, for a job that has no use for some of the results.
  ///
  /// - Parameters:
  ///   - result: Whether it wants the current image at the end.
  ///   - names: The outputs that it wants. Nil means all that are images.
  ///   - values: Whether it also wants all that are not.
  package func wanting(result: Bool, outputs names: Set<String>?, values: Bool) -> RecipeSettings {
    var settings = self
    settings.demand = Demand(result: result, names: names ?? [], values: values)
    settings.demand.images = names == nil
    return settings
  }

  func wants(image name: String) -> Bool { demand.images || demand.names.contains(name) }

  var withoutValues: RecipeSettings {
    var settings = self
    settings.demand.values = false
    return settings
  }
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
  /// Whether it can measure a picture or read its EXIF data.
  package var readsPictures: Bool { checked.readsPictures }
  /// Whether ``outputNames`` may lack some.
  package var worksOutNames: Bool { checked.outputs.contains { $0.name == nil } }
  package var setsFormats: Bool { checked.outputs.contains(where: \.setsFormat) }

  package func results(for input: Image, settings: RecipeSettings, host: RecipeHost) throws(ImageError)
    -> Results
  {
    try results(for: input, overrides: settings.overrides, demand: settings.demand, host: host)
  }

  package func results(for input: Image, settings: RecipeSettings, in files: FileEnvironment)
    throws(ImageError) -> Results
  {
    try results(for: input, overrides: settings.overrides, demand: settings.demand, in: files)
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

  /// Every output that has a name, in order, also those that were left unmade.
  package var namedOutputs: [NamedOutput] {
    evaluation.outputs.map { output in
      NamedOutput(
        name: output.name, isImage: output.type == .image, image: outputs[output.name],
        value: output.type == .image ? nil : output.value.map(PlainValue.init), settings: output.settings)
    }
  }
}
