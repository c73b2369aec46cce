import ImgCodecs
import ImgFilters
import ImgLanguage
import ImgSyntax
import ImgSystem

/// The files that one evaluation reads. Each is opened once, so that a loop cannot use up the descriptors.
package final class FileEnvironment: FilterEnvironment {
  package let pixelScale: Double
  /// Warnings about the files, and what filters had to say, each once.
  package private(set) var notes: [String] = []
  let options: ReadOptions
  private var images: [String: ImageGraph] = [:]
  private var tables: [String: ColorLookupTable] = [:]

  package init(options: ReadOptions, pixelScale: Double = 1) {
    self.options = options
    self.pixelScale = pixelScale
  }

  package var maximumPixels: Int { options.maximumPixels }

  package func image(at path: String) throws -> ImageGraph {
    if let image = images[path] { return image }
    let image = Image(try open(try resolvedPath(path)), options: options)
    image.warnings.forEach(note)
    images[path] = image.graph
    return image.graph
  }

  package func lookupTable(at path: String) throws -> ColorLookupTable {
    if let table = tables[path] { return table }
    let table = try ColorLookupTable(path: try resolvedPath(path))
    tables[path] = table
    return table
  }

  package func resolvedPath(_ path: String) throws -> String {
    if FilePath(path).isStream { throw FilterError("\(path): \(streamRefusal)") }
    return path
  }

  package func note(_ message: String) {
    if !notes.contains(message) { notes.append(message) }
  }

  /// The chosen frame is meant for the input, so it applies only to files that need one.
  private func open(_ path: String) throws -> ImageFile {
    var still = options.fileOptions
    still.frame = nil
    do {
      return try ImageFile(path: path, options: still)
    } catch {
      guard case .frameNotChosen = error.problem else { throw error }
      return try ImageFile(path: path, options: options.fileOptions)
    }
  }
}

/// Reads imported recipes from the file system.
package struct FileImports: ImportReader {
  package init() {}

  package func contents(ofRecipeAt path: String) throws -> [UInt8] {
    if FilePath(path).isStream { throw FilterError(streamRefusal) }
    let bytes = try FileDescriptor(path: path).readToEnd(limit: SyntaxLimits.sourceBytes + 1)
    if let kind = FileSignature.kindOfNonRecipe(bytes) { throw FilterError("this is \(kind), not a recipe") }
    return bytes
  }

  package func identity(ofRecipeAt path: String) -> String {
    FilePath(path).canonical.text
  }
}

/// A recipe always ends, so it may not wait for anything.
private let streamRefusal: String = "a recipe cannot read a pipe or a device"
