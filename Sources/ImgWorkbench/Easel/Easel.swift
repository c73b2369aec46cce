import ImgDSL
import ImgGraph
import ImgLanguage
import ImgSyntax
import ImgSystem

/// Tries whole recipes on one picture, as they are typed. Any thread may use it.
///
/// What one recipe has loaded and measured serves the next, until one of those files changes.
package final class Easel: Sendable {
  /// A recipe, and which of its pictures is meant.
  package struct Sketch: Sendable {
    package var text: String
    /// The paths in the text start from its folder.
    package let path: String
    /// Past the last frame, the count starts again.
    package let frame: Int
    /// Nil means the recipe's result.
    package let output: String?

    package init(text: String, path: String, frame: Int = 0, output: String? = nil) {
      (self.text, self.path, self.frame, self.output) = (text, path, frame, output)
    }
  }

  /// Nil if there is no picture yet.
  let input: Animation?
  let context: RenderContext
  private let options: ReadOptions
  private let access: FileAccess
  private let watched: WatchedFiles
  private let environment: Locked<(files: FileEnvironment, revision: Int)?> = Locked(nil)

  /// - Parameter folder: All that a recipe may read.
  package init(input: Animation?, options: ReadOptions, context: RenderContext, folder: FilePath) {
    (self.input, self.options, self.context) = (input, options, context)
    access = .folder(folder.text)
    watched = WatchedFiles(beneath: folder)
  }

  /// Rises whenever a file that a recipe has read is changed.
  package var revision: Int { watched.revision }

  package func host(_ cancellation: Cancellation) -> RecipeHost {
    RecipeHost(context: context, cancellation: cancellation, files: access)
  }

  /// The picture that a sketch means.
  package func subject(of sketch: Sketch, _ cancellation: Cancellation) throws(ImageError) -> Subject {
    guard input != nil else { throw Self.noPicture }
    let results = try evaluate(sketch, cancellation).results
    let steps = sketch.output == nil ? results.evaluation.steps : []
    return Subject(image: try Self.image(named: sketch.output, in: results), lastStep: steps.last) { scale in
      try self.evaluate(sketch, cancellation, previewScale: scale).results.evaluation.miniatures
    }
  }

  /// The outputs that are not pictures, as a recipe would write them.
  package func values(of sketch: Sketch, _ cancellation: Cancellation) throws(ImageError)
    -> [(name: String, text: String)]
  {
    guard input != nil else { throw Self.noPicture }
    let settings = RecipeSettings([]).wanting(result: false, outputs: [], values: true)
    return try evaluate(sketch, cancellation, settings: settings).results.evaluation.outputs.compactMap {
      output in
      output.image == nil ? output.value.map { (output.name, $0.literal) } : nil
    }
  }

  /// Writes a sketch as `imgdsl run` does. A format that holds one frame gets the sketch's.
  package func write(
    _ sketch: Sketch, to target: Target, options writing: WriteOptions, _ cancellation: Cancellation
  ) throws(ImageError) -> WriteReport {
    guard let input else { throw Self.noPicture }
    // An environment of its own lets previews go on meanwhile.
    let (files, settings) = (
      FileEnvironment(options: options, host: host(cancellation)), Self.settings(for: sketch)
    )
    let recipe = try Recipe(sketch.text, path: sketch.path, host: files.host)
    var frames = try RecipeFrames(recipe, input: input, settings: settings, files: files)
    if frames.frameCount > 1, !target.outputFormat.holdsAnimation {
      let frame = sketch.frame % frames.frameCount
      frames = try RecipeFrames(recipe, input: input, settings: settings, files: files, frame: frame)
    }
    return try frames.write(in: context, options: writing, cancellation: cancellation) { results in
      let named = results.namedOutputs.first { $0.name == sketch.output }
      let image = try Self.image(named: sketch.output, in: results)
      return [Output(image, to: target, options: named?.writeOptions(over: writing))]
    }
  }

  /// Without a picture, the recipe is evaluated on a stand-in.
  func evaluate(
    _ sketch: Sketch, _ cancellation: Cancellation, settings wanted: RecipeSettings? = nil,
    previewScale: Double = 1
  ) throws(ImageError) -> (results: Recipe.Results, frames: RecipeFrames) {
    let (settings, revision) = (wanted ?? Self.settings(for: sketch), revision)
    let source = SourceFile(name: sketch.path, text: sketch.text)
    let recipe = try Recipe(
      source, hasFolder: !FilePath(sketch.path).folder.text.isEmpty, host: host(cancellation),
      observer: watched.note)
    let input = input ?? Animation(.standIn(width: 1500, height: 1000, options: options, canBeMeasured: true))
    return try environment.withLock { kept throws(ImageError) in
      var files =
        kept.flatMap { $0.revision == revision ? $0.files : nil } ?? FileEnvironment(options: options)
      kept = (files, revision)
      (files.host, files.observer) = (host(cancellation), watched.note)
      files.host.previewScale = previewScale
      files.forgetNotes()
      var frames = try RecipeFrames(recipe, input: input, settings: settings, files: files)
      if case let frame = sketch.frame % frames.frameCount, frame > 0 {
        frames = try RecipeFrames(recipe, input: input, settings: settings, files: files, frame: frame)
      }
      return (try frames.results(at: 0), frames)
    }
  }

  private static var noPicture: ImageError {
    ImageError(.invalidArgument, "there is no picture yet", hint: "open or drop one first")
  }

  /// Measurements that only other outputs need are not made.
  private static func settings(for sketch: Sketch) -> RecipeSettings {
    RecipeSettings([]).wanting(
      result: sketch.output == nil, outputs: sketch.output.map { [$0] } ?? [], values: false)
  }

  private static func image(named name: String?, in results: Recipe.Results) throws(ImageError) -> Image {
    guard let name else { return results.image }
    guard let image = results.outputs[name] else {
      throw ImageError(.invalidArgument, "the recipe has no picture named '\(name)'")
    }
    return image
  }
}
