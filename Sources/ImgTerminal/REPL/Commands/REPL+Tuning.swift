import ImgSystem
import ImgWorkbench

extension REPL {
  /// Without a word, tunes the last step that has anything to tune.
  func tune(_ word: String) throws {
    let step = try word.isEmpty ? bench.lastTunableStep : step(named: word)
    let tuning = bench.tuning(of: step)
    guard !tuning.sliders.isEmpty else {
      throw Failure.usage(
        step.map { "\($0.text) has nothing to tune" }
          ?? (draft.steps.isEmpty ? "there is nothing to tune yet" : "no step has anything to tune"),
        hint: "add a step such as 'sepia', or a param")
    }
    guard hasScreen else {
      throw Failure.usage("':tune' needs a terminal", hint: "use ':set NAME VALUE' to change a param")
    }
    guard let tuned = try TuningScreen(tuning, in: self).run() else {
      return try remark("Nothing was changed.")
    }
    let changed = zip(draft.steps, tuned.steps).filter { $0.text != $1.text }
    try bench.commit(tuned, cause: ":tune \(word)".trimmed)
    for (_, step) in changed { try say(step.text) }
    try showPicture()
  }
}
