import ImgFilters
import ImgSyntax
import ImgSystem

/// Gives one filter call the outside world, with paths that start from the folder of the file that names them.
final class RecipeEnvironment: FilterEnvironment {
  private let evaluator: Evaluator
  /// Nil for paths from the working folder.
  private let file: SourceFile?
  /// Where each text argument was written, which for a `def`'s argument is not in the file of the call.
  private var origins: [String: SourceLocation] = [:]
  private(set) var hasFailed = false
  private(set) var doubts: [FilterError] = []

  init(evaluator: Evaluator, file: SourceFile?, arguments: [Value] = []) {
    self.evaluator = evaluator
    self.file = file
    for case .text(let text, let origin?) in arguments { origins[text] = origin }
  }

  private var outside: any EvaluationHost { evaluator.options.host }

  var maximumPixels: Int { outside.maximumPixels }
  var memo: FilterMemo? { evaluator.memo }

  func image(at path: String, frame: Int?) throws -> ImageGraph {
    try read(path) { try outside.image(at: $0, frame: frame) }
  }
  func lookupTable(at path: String) throws -> ColorLookupTable { try read(path, with: outside.lookupTable) }
  func resolvedPath(_ path: String) throws -> String { try read(path, with: outside.resolvedPath) }

  func pixels(of image: ImageGraph) throws -> [SIMD4<Float>]? {
    guard !evaluator.options.isOnStandIn else { return nil }
    do {
      return try outside.pixels(of: image)
    } catch {
      hasFailed = true
      throw error
    }
  }

  func note(_ message: String) {
    if !evaluator.options.isOnStandIn { outside.note(message) }
  }

  func warn(_ doubt: FilterError) { doubts.append(doubt) }

  private func read<Contents>(_ path: String, with reader: (String) throws -> Contents) throws -> Contents {
    if let complaint = path.pathComplaint { throw FilterError(complaint) }
    let joined = (origins[path]?.file ?? file)?.path(to: path) ?? path
    evaluator.results.record(file: joined, namedAt: origins[path])
    do {
      return try reader(joined)
    } catch {
      hasFailed = true
      throw error
    }
  }
}

extension SourceFile {
  /// A path that this file names, from the working folder.
  func path(to named: String) -> String {
    FilePath(name).folder.appending(named).text
  }
}

extension String {
  /// Why no file can have this path.
  var pathComplaint: String? {
    if isEmpty { return "the path is empty" }
    return utf8.contains(0) ? "a path cannot hold a NUL character" : nil
  }
}
