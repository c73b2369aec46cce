import ImgDSL
import ImgFilters
import ImgLanguage

/// Reads a recipe's imports, from the editor if they are open there.
struct ImportReader: EvaluationHost {
  let files: FileEnvironment
  /// By canonical path.
  let openTexts: [String: String]
  /// Is told the canonical path of each import, whether or not it can be read.
  var observer: (String) -> Void = { _ in }

  var isCancelled: Bool { files.isCancelled }

  func contents(ofRecipeAt path: String) throws -> [UInt8] {
    let identity = identity(ofRecipeAt: path)
    observer(identity)
    guard let text = openTexts[identity], (try? files.resolvedPath(path)) != nil else {
      return try files.contents(ofRecipeAt: path)
    }
    return Array(text.utf8)
  }

  func identity(ofRecipeAt path: String) -> String { files.identity(ofRecipeAt: path) }
  func image(at path: String, frame: Int?) throws -> ImageGraph { try files.image(at: path, frame: frame) }
  func lookupTable(at path: String) throws -> ColorLookupTable { try files.lookupTable(at: path) }
  func resolvedPath(_ path: String) throws -> String { try files.resolvedPath(path) }
}
