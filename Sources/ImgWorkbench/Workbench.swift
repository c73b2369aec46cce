import ImgDSL
import ImgLanguage

/// A recipe that is being worked on: its draft, the way back to earlier ones, and what it makes of the picture.
///
/// It knows no terminal and prints nothing. A change that fails leaves it as it was.
package final class Workbench {
  package let previewer: Previewer
  /// Of the current draft.
  package private(set) var replay: Replay
  let options: ReadOptions
  let replayer: Replayer
  /// The entries as they were last written to a file or read from one.
  var savedEntries: [Entry] = []
  private var history: History

  /// - Parameter cancellation: Stops an evaluation, which is slow if it measures pixels.
  package init(
    input: Animation?, options: ReadOptions, context: RenderContext, cancellation: Cancellation? = nil
  )
    throws
  {
    self.options = options
    previewer = Previewer(context: context)
    replayer = Replayer(options: options, host: RecipeHost(context: context, cancellation: cancellation))
    history = History(Draft(input: input))
    replay = try replayer.replay(history.current.draft)
  }

  package var draft: Draft { history.current.draft }
  /// The current result, for the previewer.
  package var subject: Subject { replayer.subject(of: replay) }
  /// Warnings about the files that have been read since ``reopenFiles()``.
  package var fileNotes: [String] { replayer.files.notes }

  /// Without an input, there is a picture only if the recipe makes the same one whatever stands in for it.
  package var hasPicture: Bool {
    guard draft.input == nil else { return true }
    let other = Replayer(
      options: options, host: replayer.files.host, standInSize: PixelSize(width: 3001, height: 4001))
    return (try? other.replay(draft))?.session.image.fingerprint == replay.session.image.fingerprint
  }

  /// From now on, steps that are run see pictures and tables as they are on the disk now.
  package func reopenFiles() { replayer.reopenFiles() }

  /// What another draft would give. It does not become the current one.
  package func subject(of draft: Draft) throws -> Subject { replayer.subject(of: try replayer.replay(draft)) }

  /// Makes a draft the current one, unless it has errors.
  package func commit(_ draft: Draft, cause: String) throws {
    replay = try replayer.replay(draft)
    history.add(History.Revision(draft: draft, cause: cause))
  }

  /// Returns the cause of the change that was taken back.
  package func undo() throws -> String {
    var moved = history
    guard moved.goBack() else { throw ImageError(.invalidArgument, "there is nothing to undo") }
    replay = try replayer.replay(moved.current.draft)
    defer { history = moved }
    return history.current.cause
  }

  /// Returns the cause of the change that was made again.
  package func redo() throws -> String {
    var moved = history
    guard moved.goForward() else { throw ImageError(.invalidArgument, "there is nothing to redo") }
    replay = try replayer.replay(moved.current.draft)
    history = moved
    return history.current.cause
  }

  /// The draft with a `param`'s default replaced by text that is read as an override is.
  package func draft(setting name: String, to text: String) throws -> Draft {
    try replayer.draft(draft, setting: name, to: text)
  }

  /// The sliders for a step and the `param`s, or without a step for the `param`s alone.
  package func tuning(of step: Draft.Step?) -> Tuning { Tuning(step, of: draft, replay: replay) }

  package var lastTunableStep: Draft.Step? {
    let parameterCount = tuning(of: nil).sliders.count
    return draft.steps.last { $0.stage != nil && tuning(of: $0).sliders.count > parameterCount }
  }
}
