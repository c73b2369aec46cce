import ImgCodecs
import ImgLanguage
import ImgRender
import ImgSyntax

/// Bakes a recipe into a table of colours: apply the recipe to ``lattice``, and pass on the results.
package struct ColorCube {
  /// Every sample of the cube as one pixel, with red varying fastest.
  package let lattice: Image
  private let side: Int

  package init(side: Int) throws(ImageError) {
    let levels = (0..<side).map { Float($0) / Float(side - 1) }
    var values: [Float] = []
    for blue in levels {
      for green in levels {
        for red in levels { values += [red, green, blue] }
      }
    }
    let bytes = values.withUnsafeBytes(Array.init)
    lattice = Image(
      try Bitmap(width: side * side, height: side, channels: .rgb, depth: .float32, bytes: bytes))
    self.side = side
  }

  /// The bytes of a .cube file. If a step cannot be baked, the error points to it.
  package func file(of results: Recipe.Results) throws -> [UInt8] {
    let (steps, result) = (results.evaluation.steps, results.image.graph)
    func isBakeable(_ image: ImageGraph) -> Bool {
      image.extent == lattice.bounds && image.isColorFunction(of: lattice.graph)
    }
    guard isBakeable(result) else {
      throw refusal(steps, "it depends on more than each pixel's own colour") { isBakeable($0) }
    }
    if let location = results.evaluation.firstSizeRead {
      throw refusal("a recipe that reads the picture's size cannot be baked into a table", at: location)
    }
    if let location = results.evaluation.firstMissingFact {
      throw refusal(
        "a recipe that reads the picture's name or EXIF data cannot be baked into a table", at: location)
    }
    if let measured = results.evaluation.measurements.first(where: {
      $0.value != nil && $0.image.sharesSource(with: lattice.graph)
    }) {
      throw refusal("a recipe that measures the picture cannot be baked into a table", at: measured.location)
    }
    let colors = try RenderContext(cacheLimit: 0).renderer.values(
      of: result, in: lattice.bounds, as: .encoded)
    guard colors.allSatisfy({ $0.w > 0.999 }) else {
      throw refusal(steps, "it makes pixels transparent") { !$0.layout.hasAlpha }
    }
    let values = colors.flatMap { [$0.x, $0.y, $0.z] }.map { $0.clamped(to: 0...1) }
    return ColorLookupTable(cube: .init(size: side, values: values)).cubeFile()
  }

  /// Blames the step after the last whose image was still sound.
  private func refusal(_ steps: [Evaluation.Step], _ reason: String, isSound: (ImageGraph) -> Bool)
    -> ImageError
  {
    let step = steps.dropFirst(steps.lastIndex { isSound($0.image) }.map { $0 + 1 } ?? 0).first
    let message = "\(step?.name.map { "'\($0)'" } ?? "this step") cannot be baked into a table: \(reason)"
    return refusal(message, at: step?.location)
  }

  private func refusal(_ message: String, at location: SourceLocation?) -> ImageError {
    ImageError(
      .invalidRecipe, message, diagnostics: [.init(error: message, at: location.map(Recipe.Place.init))])
  }
}
