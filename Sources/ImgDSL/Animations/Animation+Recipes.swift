import ImgLanguage
import ImgSystem

extension Animation {
  /// This animation with a recipe applied to each frame. The recipe's `animate` can change the frames and their timing.
  ///
  /// The recipe is evaluated for a frame when that is needed, so an error in a value may come only from the render.
  ///
  /// - Parameters:
  ///   - recipe: What to apply.
  ///   - parameters: Values for some of its `param`s.
  ///   - output: The name of the `output` to give, in place of the recipe's result.
  ///   - host: Says which files the recipe may read. Without a context or a cancellation of its own, it takes those
  ///     of the render.
  public func applying(
    _ recipe: Recipe, parameters: [String: ParameterValue] = [:], output: String? = nil,
    host: RecipeHost = RecipeHost()
  ) throws(ImageError) -> Animation {
    let settings = RecipeSettings(overrides: parameters.mapValues { .value($0.argument) })
      .wanting(result: output == nil, outputs: Set(output.map { [$0] } ?? []), values: false)
    let first = try image(at: 0, host: host)
    let frames = try RecipeFrames(
      recipe, input: self, settings: settings,
      files: FileEnvironment(options: first.origin.options, host: host))
    let shared = Locked(Unshared(frames: frames))
    return Animation(timeline: frames.timeline) { frame, render in
      let results = try shared.withLock {
        try $0.frames.results(
          at: frame, context: host.context ?? render.context,
          cancellation: host.cancellation ?? render.cancellation)
      }
      guard let output else { return results.image }
      guard let image = results.outputs[output] else {
        throw ImageError(.invalidArgument, "in frame \(frame), the recipe has no image named '\(output)'")
      }
      return image
    }
  }

  /// Only the lock around it reaches the frames.
  private struct Unshared: @unchecked Sendable {
    let frames: RecipeFrames
  }
}
