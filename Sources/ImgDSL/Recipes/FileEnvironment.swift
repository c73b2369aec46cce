import ImgCodecs
import ImgFilters
import ImgLanguage
import ImgRender
import ImgSyntax
import ImgSystem

/// A ``RecipeHost`` at work: it opens files and measures pixels for the evaluator.
///
/// Copies share what has been opened and measured, so that a loop cannot use up the descriptors. They are for one
/// thread at a time.
package struct FileEnvironment: EvaluationHost {
  private final class Memory {
    var images: [String: [Int?: ImageGraph]] = [:]
    var tables: [String: ColorLookupTable] = [:]
    var measurements: [Fingerprint: [SIMD4<Float>]] = [:]
    var notes: [String] = []
  }

  /// A batch goes through one environment, and must not gather the measurements of all its pictures.
  private static let measurementsKept: Int = 1000

  package var host: RecipeHost
  /// Is told each path before it is read, whether or not that succeeds.
  package var observer: ((String) -> Void)?
  private let options: ReadOptions
  private let memory = Memory()

  package init(options: ReadOptions = ReadOptions(), host: RecipeHost = RecipeHost()) {
    self.options = options
    self.host = host
  }

  /// Warnings about the files, and what filters had to say, each once.
  package var notes: [String] { memory.notes }
  package var maximumPixels: Int { options.maximumPixels }
  package var graphByteLimit: Int {
    host.context?.renderer.options.workingLimit ?? WorkingMemory.defaultLimit
  }
  package var previewScale: Double { host.previewScale }
  package var isCancelled: Bool { host.cancellation?.isCancelled ?? false }

  package func image(at path: String, frame: Int?) throws -> ImageGraph {
    if let image = memory.images[path]?[frame] { return image }
    let image = Image(try picture(at: path, frame: frame), options: options)
    image.warnings.forEach(note)
    memory.images[path, default: [:]][frame] = image.graph
    return image.graph
  }

  package func lookupTable(at path: String) throws -> ColorLookupTable {
    if let table = memory.tables[path] { return table }
    let table = try ColorLookupTable(
      descriptor: open(path), name: path, isStrict: options.isStrict, warn: note)
    memory.tables[path] = table
    return table
  }

  package func resolvedPath(_ path: String) throws -> String { try place(of: path).text }

  package func contents(ofRecipeAt path: String) throws -> [UInt8] {
    observer?(path)
    let bytes = try host.files.open(host.files.place(of: path)).readToEnd(limit: SyntaxLimits.sourceBytes + 1)
    if let kind = FileSignature.kindOfNonRecipe(bytes) { throw FilterError("this is \(kind), not a recipe") }
    return bytes
  }

  package func identity(ofRecipeAt path: String) -> String {
    (try? host.files.place(of: path))?.canonical.text ?? path
  }

  package func pixels(of image: ImageGraph) throws -> [SIMD4<Float>]? {
    if let known = memory.measurements[image.fingerprint] { return known }
    let renderer =
      host.context?.renderer ?? Renderer(options: RenderOptions(cacheLimit: 0, maximumPixels: maximumPixels))
    let values = try renderer.values(
      of: image, in: image.extent, as: .linear, cancellation: host.cancellation?.flag)
    if memory.measurements.count >= Self.measurementsKept { memory.measurements = [:] }
    memory.measurements[image.fingerprint] = values
    return values
  }

  package func note(_ message: String) {
    if !memory.notes.contains(message) { memory.notes.append(message) }
  }

  private func place(of path: String) throws(FilterError) -> FilePath {
    observer?(path)
    do { return try host.files.place(of: path) } catch { throw FilterError("\(path): \(error.message)") }
  }

  private func open(_ path: String) throws -> FileDescriptor {
    let place = try place(of: path)
    do { return try host.files.open(place) } catch {
      throw FileError(name: path, problem: .unreadable(error))
    }
  }

  /// A frame that the call does not name is the host's, and applies only to a file that has several.
  private func picture(at path: String, frame: Int?) throws -> ImageFile {
    var fileOptions = options.fileOptions
    fileOptions.frame = frame ?? host.frame ?? options.frame
    fileOptions.stillIgnoresFrame = frame == nil
    do throws {
      return try ImageFile(descriptor: open(path), name: path, options: fileOptions)
    } catch let error as FileError where frame != nil {
      guard case .noSuchFrame(_, let count) = error.problem else { throw error }
      throw FilterError(
        error.description, hint: count == 1 ? "it has only frame 0" : "it has frames 0 to \(count - 1)")
    }
  }
}
