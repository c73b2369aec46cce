import ImgFilters
import ImgSyntax

/// Gives one filter call the outside world, with paths that start from the folder of the file that names them.
final class RecipeEnvironment: FilterEnvironment {
  private let evaluator: Evaluator
  /// Nil for paths from the working folder.
  private let file: SourceFile?
  /// The file that each text argument was written in, which for a `def`'s argument is not the file of the call.
  private var origins: [String: SourceFile] = [:]
  private(set) var hasFailed = false

  init(evaluator: Evaluator, file: SourceFile?, arguments: [Value] = []) {
    self.evaluator = evaluator
    self.file = file
    for case .text(let text, let origin?) in arguments { origins[text] = origin }
  }

  private var outside: any FilterEnvironment { evaluator.options.environment }

  var maximumPixels: Int { outside.maximumPixels }
  var pixelScale: Double { outside.pixelScale }

  func image(at path: String) throws -> ImageGraph { try read(path, with: outside.image) }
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

  private func read<Contents>(_ path: String, with reader: (String) throws -> Contents) throws -> Contents {
    if let complaint = path.pathComplaint { throw FilterError(complaint) }
    let joined = (origins[path] ?? file)?.path(to: path) ?? path
    evaluator.record(file: joined)
    do {
      return try reader(joined)
    } catch {
      hasFailed = true
      throw error
    }
  }
}

extension Evaluator {
  func record(file path: String) {
    if filesRead.insert(path).inserted { results.files.append(path) }
  }
}

extension SourceFile {
  /// A path that this file names, from the working folder.
  func path(to named: String) -> String {
    guard named.utf8.first != UInt8(ascii: "/"), let slash = name.utf8.lastIndex(of: UInt8(ascii: "/")) else {
      return named
    }
    return String(decoding: name.utf8[...slash], as: UTF8.self) + named
  }
}

extension String {
  /// Why no file can have this path.
  var pathComplaint: String? {
    if isEmpty { return "the path is empty" }
    return utf8.contains(0) ? "a path cannot hold a NUL character" : nil
  }
}
