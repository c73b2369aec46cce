import ImgDSL
import ImgFilters
import ImgLanguage

/// A recipe's result, with the means to evaluate the recipe again for a preview.
package struct Subject {
  package let image: Image
  /// The step that a slider is most likely to change.
  let lastStep: Evaluation.Step?
  /// Nil, or an error, if there are none at that scale.
  let miniatures: (_ scale: Double) throws -> Miniatures?
}

extension Subject {
  package var isOpaque: Bool { !image.graph.framed(by: image.bounds).layout.hasAlpha }

  /// A picture that is to be computed at full size.
  package init(exactly image: Image) {
    self.init(image: image, lastStep: nil) { _ in nil }
  }

  /// Also gives the evaluation's results, for their warnings.
  static func evaluating(
    _ recipe: Recipe, on input: Image, overrides: [String: Override], in files: FileEnvironment
  )
    throws(ImageError) -> (subject: Subject, results: Recipe.Results)
  {
    let results = try recipe.results(for: input, overrides: overrides, demand: .result, in: files)
    let subject = Subject(image: results.image, lastStep: results.evaluation.steps.last) { scale in
      var files = files
      files.host.previewScale = scale
      return try recipe.results(for: input, overrides: overrides, demand: .result, in: files).evaluation
        .miniatures
    }
    return (subject, results)
  }
}
