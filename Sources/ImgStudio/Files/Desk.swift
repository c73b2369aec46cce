import ImgDSL
import ImgSystem
import ImgWorkbench

/// What a studio has open. Every tab of the browser shares it.
final class Desk: Sendable {
  private struct State {
    var picture: Picture?
    var easel: Easel
    /// The sum of the revisions of earlier easels, and one for each.
    var pastRevisions: Int = 0
  }

  let options: StudioOptions
  let context: RenderContext
  /// For encoding drafts, which no later render needs.
  let uncachedContext = RenderContext(threadCount: 1, cacheLimit: 0)
  let recipe: RecipeFile
  let renders = RenderQueue()
  /// The newest one. Its file has no name, and vanishes with the next.
  let export = Locked<(number: Int, file: FileDescriptor)?>(nil)
  private let state: Locked<State>

  init(options: StudioOptions, context: RenderContext) throws(ImageError) {
    (self.options, self.context) = (options, context)
    recipe = RecipeFile(path: options.recipePath, folder: options.folder)
    _ = try recipe.read()
    var picture = options.canvas.map(Picture.init(canvas:))
    if let path = options.picturePath { picture = try Picture(path: path, options: options.reading) }
    let easel = Easel(
      input: picture?.frames, options: options.reading, context: context, folder: options.folder)
    state = Locked(State(picture: picture, easel: easel))
  }

  var easel: Easel { state.withLock { $0.easel } }
  var picture: Picture? { state.withLock { $0.picture } }

  /// Rises when the picture changes, or a file that a recipe reads.
  func revision() -> Int {
    // A file that is half written cannot be opened, and is tried again the next time.
    if let origin = picture?.origin, let stamp = Picture.stamp(of: origin.path), stamp != origin.stamp,
      let newer = try? Picture(path: origin.path, options: options.reading)
    {
      show(newer)
    }
    return state.withLock { $0.pastRevisions + $0.easel.revision }
  }

  func show(_ picture: Picture) {
    let easel = Easel(
      input: picture.frames, options: options.reading, context: context, folder: options.folder)
    state.withLock {
      $0 = State(picture: picture, easel: easel, pastRevisions: $0.pastRevisions + $0.easel.revision + 1)
    }
  }
}
