import ImgCodecs
import ImgLanguage
import ImgPixels
import ImgSyntax
import ImgSystem

/// A recipe at work on a picture or an animation: it gives the results for each frame. It is for one thread at a time.
package final class RecipeFrames {
  /// Of what is to be written. If one frame was picked, it is a still's.
  package let timeline: Timeline
  /// Of all the frames.
  package let wholeTimeline: Timeline
  /// What the frames so far have read, each once.
  package private(set) var paths: [String] = []
  /// What was doubtful in the recipe, once for each place.
  package private(set) var diagnostics: [Recipe.Diagnostic] = []
  /// About the files.
  package private(set) var warnings: [String] = []
  private let recipe: Recipe
  private let settings: RecipeSettings
  private let input: (Int, RecipeHost) throws(ImageError) -> Image
  private let pickedFrame: Int?
  private var files: FileEnvironment
  private var pathsSeen: Set<String> = []
  private var firstResults: Recipe.Results?

  /// - Parameter frame: Picks one frame of an animated result.
  package convenience init(
    _ recipe: Recipe, input: Animation, settings: RecipeSettings, files: FileEnvironment, frame: Int? = nil
  ) throws(ImageError) {
    try self.init(recipe, timeline: input.timeline, settings: settings, files: files, frame: frame) {
      (frame, host) throws(ImageError) in try input.image(at: frame % input.frameCount, host: host)
    }
  }

  /// - Parameter frame: What the file was opened with, by ``PictureFile/init(path:from:options:for:identity:)``.
  package convenience init(
    _ recipe: Recipe, input file: PictureFile, settings: RecipeSettings, files: FileEnvironment, frame: Int?
  ) throws(ImageError) {
    if frame == nil || recipe.animates {
      // For a document, the frame is its page.
      let picked = file.frameCount > 1 && file.timeline == nil ? nil : frame
      try self.init(recipe, input: file.animation(), settings: settings, files: files, frame: picked)
      return
    }
    let image = file.image
    try self.init(recipe, timeline: file.timeline ?? .still, settings: settings, files: files, frame: frame) {
      _, _ in image
    }
  }

  private init(
    _ recipe: Recipe, timeline own: Timeline, settings: RecipeSettings, files: FileEnvironment, frame: Int?,
    input: @escaping (Int, RecipeHost) throws(ImageError) -> Image
  ) throws(ImageError) {
    (self.recipe, self.settings, self.input, self.files) = (recipe, settings, input, files)
    self.files.isAnimating = recipe.animates
    let named =
      recipe.animates
      ? try recipe.animation(for: input(0, files.host), settings: settings, in: self.files) : nil
    wholeTimeline = named?.timeline(over: own) ?? own
    pickedFrame = wholeTimeline.isAnimated || named != nil ? frame : nil
    timeline = pickedFrame == nil ? wholeTimeline : .still
    if let pickedFrame, pickedFrame >= wholeTimeline.frameCount {
      throw ImageError(
        .invalidArgument, "the recipe makes no frame \(pickedFrame)",
        remedy: .chooseFrame(count: wholeTimeline.frameCount))
    }
  }

  package var frameCount: Int { timeline.frameCount }
  package var measuringWork: MeasuringWork { files.measuringWork }

  /// Renders every frame of some outputs, or if there is just one frame, a still.
  ///
  /// - Parameter outputs: Says what to write of a frame's results.
  package func write(
    in context: RenderContext, options: WriteOptions, cancellation: Cancellation?,
    progress: ((Double) -> Void)? = nil,
    outputs: @escaping (Recipe.Results) throws -> [Output]
  ) throws(ImageError) -> WriteReport {
    try context.write(timeline, options: options, cancellation: cancellation, progress: progress) {
      frame, host in
      try outputs(self.results(at: frame, context: host.context, cancellation: host.cancellation))
    }
  }

  /// The results for a frame of ``timeline``. Only the first is asked for the outputs that are values.
  ///
  /// The context and the cancellation, if they are given, replace those of the host.
  package func results(at index: Int, context: RenderContext? = nil, cancellation: Cancellation? = nil)
    throws(ImageError) -> Recipe.Results
  {
    if index == 0, let firstResults { return firstResults }
    var files = files
    files.host.context = context ?? files.host.context
    files.host.cancellation = cancellation ?? files.host.cancellation
    let frame = pickedFrame ?? index
    files.start(wholeTimeline.moment(ofFrame: frame))
    let results: Recipe.Results
    do {
      results = try recipe.results(
        for: input(frame, files.host), settings: index == 0 ? settings : settings.withoutValues, in: files)
    } catch {
      throw index > 0 ? error.naming(frame: frame) : error
    }
    if index == 0 { firstResults = results }
    try checkOutputs(of: results, in: frame)
    paths += results.files.filter { pathsSeen.insert($0).inserted }
    warnings += results.image.warnings.filter { !warnings.contains($0) }
    diagnostics += results.warnings.filter { new in
      !diagnostics.contains { $0.details.location == new.details.location }
    }
    return results
  }

  /// Each output is one animation, so every frame must have it.
  private func checkOutputs(of results: Recipe.Results, in frame: Int) throws(ImageError) {
    let missing = firstResults?.outputs.keys.filter {
      results.outputs[$0] == nil && settings.wants(image: $0)
    }
    guard let name = missing?.min() else { return }
    throw ImageError(
      .invalidRecipe, "frame \(frame) has no image named '\(name)', which frame 0 has",
      hint: "an output is a whole animation, so its name cannot depend on the frame")
  }
}
