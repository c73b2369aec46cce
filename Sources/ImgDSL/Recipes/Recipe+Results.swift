import ImgFilters
import ImgLanguage

extension Recipe {
  /// What a recipe made of an image.
  public struct Results: Sendable {
    /// The current image at the end of the recipe.
    public let image: Image
    /// Each `output` that is an image, by name.
    public let outputs: [String: Image]
    /// Each `output` that is not an image, by name.
    public let values: [String: ParameterValue]
    /// The names in ``outputs`` and ``values``, in the order of the recipe.
    public var outputNames: [String] { evaluation.outputs.filter { $0.value != nil }.map(\.name) }
    /// What was doubtful in the recipe, with the values that it met this time.
    public var warnings: [Diagnostic] { evaluation.warnings.map(Diagnostic.init) }
    package let evaluation: Evaluation
    package let measuringWork: MeasuringWork

    /// The formats that an output's `with` names. Empty if it names none.
    public func formats(ofOutput name: String) -> [OutputFormat] {
      settings(ofOutput: name).formats.map(OutputFormat.init)
    }

    /// The options for writing an output: those that its `with` sets, and for the rest those of `base`.
    public func writeOptions(ofOutput name: String, over base: WriteOptions = WriteOptions()) -> WriteOptions
    {
      base.overridden(by: settings(ofOutput: name))
    }

    private func settings(ofOutput name: String) -> OutputSettings {
      evaluation.outputs.last { $0.name == name }?.settings ?? OutputSettings()
    }
  }

  /// Applies the recipe, with values for some of its `param`s. It computes no pixels, except for the measurements
  /// that the results need, and for `trim`.
  public func results(for input: Image, parameters: [String: ParameterValue] = [:]) throws(ImageError)
    -> Results
  {
    try results(for: input, parameters: parameters, host: RecipeHost())
  }

  /// Applies the recipe under a host, which measures pixels for it, can cancel it, and says which files it may read.
  public func results(for input: Image, parameters: [String: ParameterValue] = [:], host: RecipeHost)
    throws(ImageError) -> Results
  {
    try results(for: input, overrides: parameters.mapValues { .value($0.argument) }, host: host)
  }

  /// Applies the recipe for its result and some of its outputs. A measurement that only other outputs need is not
  /// made, and those outputs are left out.
  public func results(
    for input: Image, parameters: [String: ParameterValue] = [:], outputs names: Set<String>,
    host: RecipeHost = RecipeHost()
  ) throws(ImageError) -> Results {
    try results(
      for: input, overrides: parameters.mapValues { .value($0.argument) },
      demand: Demand(result: true, names: names, values: false), host: host)
  }

  package func results(
    for input: Image, overrides: [String: Override], demand: Demand = .allResults,
    host: RecipeHost = RecipeHost()
  ) throws(ImageError) -> Results {
    try results(
      for: input, overrides: overrides, demand: demand,
      in: FileEnvironment(options: input.origin.options, host: host))
  }

  /// The same, in an environment that may have opened files already.
  package func results(
    for input: Image, overrides: [String: Override], demand: Demand = .allResults, in given: FileEnvironment
  )
    throws(ImageError) -> Results
  {
    var environment = given
    try environment.host.validate()
    environment.host.files = try access(under: given.host.files)
    let evaluation: Evaluation
    do {
      evaluation = try checked.evaluate(
        input: input.graph, overrides: overrides, demand: demand, host: environment)
    } catch {
      throw given.host.explain(ImageError(error))
    }
    var miniatures = evaluation.miniatures
    func result(_ graph: ImageGraph) -> Image {
      let image = input.derived(graph, warnings: environment.notes)
      return miniatures?.preview(of: image) ?? image
    }
    var (outputs, values) = ([String: Image](), [String: ParameterValue]())
    for output in evaluation.outputs {
      outputs[output.name] = output.image.map(result)
      values[output.name] = output.value.flatMap(ParameterValue.init)
    }
    return Results(
      image: result(evaluation.image), outputs: outputs, values: values, evaluation: evaluation,
      measuringWork: environment.measuringWork)
  }

  /// The imports were read before this host had a say, so they are held to it now.
  func access(under allowed: FileAccess) throws(ImageError) -> FileAccess {
    guard allowed != .unrestricted else { return files }
    let both = files.narrowed(by: allowed)
    for path in checked.importedFiles {
      do { _ = try both.place(of: path) } catch {
        throw ImageError(.invalidRecipe, "cannot import '\(path)': \(error.message)")
      }
    }
    return hasFolder ? both : both.startingInFolder
  }
}

extension Image {
  /// This image with a recipe applied. For the recipe's named outputs, use ``Recipe/results(for:parameters:)``.
  public func applying(_ recipe: Recipe, parameters: [String: ParameterValue] = [:]) throws(ImageError)
    -> Image
  {
    try recipe.results(for: self, parameters: parameters, outputs: []).image
  }

  /// This image with a recipe applied under a host.
  public func applying(_ recipe: Recipe, parameters: [String: ParameterValue] = [:], host: RecipeHost)
    throws(ImageError) -> Image
  {
    try recipe.results(for: self, parameters: parameters, outputs: [], host: host).image
  }
}

extension Miniatures {
  /// An infinite image is cut to the size with which it would be written.
  package mutating func preview(of image: Image) -> Image {
    let small = preview(of: image.graph)
    guard image.isInfinite else { return image.derived(small) }
    return image.derived(small.cropped(to: image.bounds.scaled(by: scale)))
  }
}
