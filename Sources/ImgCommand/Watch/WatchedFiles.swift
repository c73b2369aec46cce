import ImgDSL
import ImgSystem

/// The files of one render, each as it was before the render read it.
///
/// Paths are polled. Unlike notifications, that also follows renames, links and folders that do not exist yet, and it
/// works on network and container mounts.
final class WatchedFiles {
  private static let intervalSeconds: Double = 0.05

  private let ignored: Set<FilePath>
  private var stamps: [String: [Int]] = [:]

  /// - Parameter ignored: Canonical paths.
  init(_ paths: [String], ignoring ignored: Set<FilePath>) {
    self.ignored = ignored
    paths.forEach(add)
  }

  var count: Int { stamps.count }

  func add(_ path: String) {
    if stamps[path] == nil, !ignored.contains(FilePath(path).canonical) {
      stamps[path] = FilePath(path).stamp
    }
  }

  /// Evaluates the recipe once to learn what it reads. That includes what is missing or broken, which a run that fails
  /// would not tell.
  func discover(_ arguments: ParsedArguments, host: RecipeHost) {
    var files = FileEnvironment(options: InputArguments.readOptions(arguments), host: host)
    files.observer = add
    guard let recipe = try? RecipeArguments.recipeText(arguments).checked(observer: add),
      let settings = try? RecipeArguments.recipeSettings(arguments)
    else { return }
    let names = Set(arguments[Job.namedOutputs].map(\.name))
    let wanted = settings.wanting(result: arguments[Job.output] != nil, outputs: names, values: false)
    let frames = try? InputArguments.frames(
      of: recipe, at: arguments[Job.input], arguments, settings: wanted, files: files)
    // A later frame may load other files. Measuring each frame twice would cost too much, though.
    let count = recipe.mayLoadPictures && !recipe.readsPictures ? frames?.frameCount ?? 0 : 1
    _ = (0..<count).first { (try? frames?.results(at: $0)) == nil }
  }

  /// Returns the paths that changed, once they have stopped changing: saving takes an editor several steps.
  func waitForChange() -> [String] {
    var previous = stamps
    while true {
      SystemThread.sleep(seconds: Self.intervalSeconds)
      let current = Dictionary(uniqueKeysWithValues: stamps.keys.map { ($0, FilePath($0).stamp) })
      if current != stamps, current == previous { return current.filter { stamps[$0] != $1 }.keys.sorted() }
      previous = current
    }
  }
}
