import ImgDSL
import ImgSystem

extension Workbench {
  /// The draft as a formatted recipe, with its paths starting from the working folder.
  package var text: String { RecipeExport.text(of: replay) }

  /// Whether there are steps that are in no file.
  package var hasUnsavedSteps: Bool {
    !draft.steps.isEmpty && !draft.entries.elementsEqual(savedEntries, by: ===)
  }

  /// Replaces the steps with those of a recipe file, and returns its warnings.
  ///
  /// The file is checked whole, so that its errors are reported together and at their own lines.
  package func open(_ path: String, cause: String) throws -> [Recipe.Diagnostic] {
    let recipe = try Recipe(contentsOf: path, host: replayer.files.host)
    let results = try frames(of: recipe).results(at: 0)
    try commit(draft.with(entries: Entry.entries(of: recipe.checked.source)), cause: cause)
    savedEntries = draft.entries
    return results.warnings
  }

  /// Writes the draft as a recipe whose paths work from where it is.
  package func write(to path: String) throws {
    let text = RecipeExport.text(of: replay, at: path)
    try RecipeExport.verify(text, at: path, against: draft, options: options, host: replayer.files.host)
    try ReplacementFile.write(Array(text.utf8), to: path)
    savedEntries = draft.entries
  }

  /// The draft as Swift for the library, with its paths starting from the working folder.
  package func swiftCode() throws(ImageError) -> String {
    try SwiftExport.code(for: text, path: nil, host: replayer.files.host)
  }

  /// Makes a draft with changed steps the current one, and returns the warnings about those.
  ///
  /// It must also be right as a file, which is stricter: there, every step gives a picture and no two outputs share
  /// a name.
  package func revise(_ revised: Draft, cause: String) throws -> [Recipe.Diagnostic] {
    let trial = try replayer.replay(revised)
    _ = try frames(of: Recipe(RecipeExport.text(of: trial), host: replayer.files.host)).results(at: 0)
    let known = Set(draft.entries.map(ObjectIdentifier.init))
    try commit(revised, cause: cause)
    return trial.records.filter { !known.contains(ObjectIdentifier($0.entry)) }
      .flatMap { $0.evaluation?.warnings ?? [] }.map(Recipe.Diagnostic.init)
  }

  /// What the recipe gives as a whole, as it would from a file.
  package func frames() throws(ImageError) -> RecipeFrames { try frames(of: Recipe(text)) }

  /// Writes every frame if the format holds them all, and otherwise the one that is shown.
  package func save(
    to target: Target, options: WriteOptions, in context: RenderContext, cancellation: Cancellation?,
    progress: ((Double) -> Void)?
  ) throws(ImageError) -> WriteReport {
    guard replay.frameCount > 1, target.format.holdsAnimation else {
      return try context.write(
        [Output(replay.image, to: target)], options: options, cancellation: cancellation, progress: progress)
    }
    let settings = RecipeSettings([]).wanting(result: true, outputs: [], values: false)
    return try frames(of: Recipe(text), settings: settings).write(
      in: context, options: options, cancellation: cancellation, progress: progress
    ) { [Output($0.image, to: target)] }
  }

  private func frames(of recipe: Recipe, settings: RecipeSettings = RecipeSettings([])) throws(ImageError)
    -> RecipeFrames
  {
    try RecipeFrames(
      recipe, input: draft.input ?? Animation(replayer.standIn), settings: settings, files: replayer.files)
  }
}
