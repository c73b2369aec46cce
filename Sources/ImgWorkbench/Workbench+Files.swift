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
    let results = try recipe.results(for: draft.input ?? replayer.standIn, overrides: [:], in: replayer.files)
    try commit(Draft(entries: Entry.entries(of: recipe.checked.source), input: draft.input), cause: cause)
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

  /// What the recipe gives as a whole, as it would from a file.
  package func results() throws(ImageError) -> Recipe.Results {
    try Recipe(text).results(for: replay.input, overrides: [:], in: replayer.files)
  }
}
