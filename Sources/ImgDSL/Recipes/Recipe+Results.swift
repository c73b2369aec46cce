import ImgFilters
import ImgLanguage

extension Recipe {
  /// What a recipe made of an image.
  public struct Results: Sendable {
    /// The current image at the end of the recipe.
    public let image: Image
    /// The image of each `output` statement, by name.
    public let outputs: [String: Image]
    /// What was doubtful in the recipe, with the values that it met this time.
    public var warnings: [Diagnostic] { evaluation.warnings.map(Diagnostic.init) }
    package let evaluation: Evaluation
  }

  /// Applies the recipe, with values for some of its `param`s. It computes no pixels, except that `trim`
  /// measures its input to find its size.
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

  package func results(for input: Image, overrides: [String: Override], host: RecipeHost = RecipeHost())
    throws(ImageError) -> Results
  {
    try results(
      for: input, overrides: overrides, in: FileEnvironment(options: input.origin.options, host: host))
  }

  /// The same, in an environment that may have opened files already.
  package func results(for input: Image, overrides: [String: Override], in given: FileEnvironment)
    throws(ImageError) -> Results
  {
    var environment = given
    try environment.host.validate()
    environment.host.files = try access(under: given.host.files)
    let evaluation: Evaluation
    do {
      evaluation = try checked.evaluate(input: input.graph, overrides: overrides, host: environment)
    } catch {
      throw given.host.explain(ImageError(error))
    }
    var miniatures = evaluation.miniatures
    func result(_ graph: ImageGraph) -> Image {
      let image = input.derived(graph, warnings: environment.notes)
      return miniatures?.preview(of: image) ?? image
    }
    let outputs = evaluation.outputs.map { ($0.name, result($0.image)) }
    return Results(
      image: result(evaluation.image), outputs: Dictionary(outputs) { $1 }, evaluation: evaluation)
  }

  /// The imports were read before this host had a say, so they are held to it now.
  private func access(under allowed: FileAccess) throws(ImageError) -> FileAccess {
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
    try recipe.results(for: self, parameters: parameters).image
  }

  /// This image with a recipe applied under a host.
  public func applying(_ recipe: Recipe, parameters: [String: ParameterValue] = [:], host: RecipeHost)
    throws(ImageError) -> Image
  {
    try recipe.results(for: self, parameters: parameters, host: host).image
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
