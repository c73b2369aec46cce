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
  final class Memory {
    var pictures = LoadedPictures()
    var tables: [String: (table: ColorLookupTable, notes: [String])] = [:]
    var pixels: [Fingerprint: [SIMD4<Float>]] = [:]
    var values: [Fingerprint: Argument] = [:]
    var notes: [String] = []
    var work = MeasuringWork()
  }

  /// A session goes through one environment, and must not gather measurements without end.
  private static let measurementsKept: Int = 2 * EvaluationLimits.measurements
  private static let tablesCarriedOver: Int = 16
  /// The planner takes only so many readers of one picture.
  private static let measurementsInOneRender: Int = 256

  package var host: RecipeHost
  /// Is told each path before it is read, whether or not that succeeds.
  package var observer: ((String) -> Void)?
  /// Gives what stands for a picture file's content in fingerprints.
  package var identify: ((_ path: String) -> Fingerprint?)?
  /// Whether the recipe makes frames of its own, so that a chosen frame is one of those and not a loaded animation's.
  package var isAnimating: Bool = false
  package var moment = Moment.still
  let options: ReadOptions
  private(set) var memory = Memory()

  package init(options: ReadOptions = ReadOptions(), host: RecipeHost = RecipeHost()) {
    self.options = options
    self.host = host
  }

  /// Lets go of one picture's files and notes. Colour tables are slow to read, so a few of them stay.
  package mutating func startNextPicture() {
    let tables = memory.tables
    memory = Memory()
    if tables.count <= Self.tablesCarriedOver { memory.tables = tables }
  }

  /// Makes way for the notes of another recipe.
  package func forgetNotes() { memory.notes = [] }

  /// Goes on to another frame.
  package mutating func start(_ moment: Moment) {
    self.moment = moment
    memory.pictures.startNextFrame()
  }

  package var measuringWork: MeasuringWork { memory.work }
  /// Warnings about the files, and what filters had to say, each once.
  package var notes: [String] { memory.notes }
  package var maximumPixels: Int { options.maximumPixels }
  package var graphByteLimit: Int {
    host.context?.renderer.options.workingLimit ?? WorkingMemory.defaultLimit
  }
  package var previewScale: Double { host.previewScale }
  package var isCancelled: Bool { host.cancellation?.isCancelled ?? false }

  package func lookupTable(at path: String) throws -> ColorLookupTable {
    var notes = memory.tables[path]?.notes ?? []
    let table =
      try memory.tables[path]?.table
      ?? ColorLookupTable(descriptor: open(path), name: path, isStrict: options.isStrict) { notes.append($0) }
    memory.tables[path] = (table, notes)
    notes.forEach(note)
    return table
  }

  package func hasReadTable(at path: String) -> Bool { memory.tables[path] != nil }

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
    if let known = memory.pixels[image.fingerprint] { return known }
    let pixels = try render([image])[0]
    if memory.pixels.count >= Self.measurementsKept { memory.pixels = [:] }
    memory.pixels[image.fingerprint] = pixels
    return pixels
  }

  package func values(of measurements: [Measurement]) throws -> [Argument] {
    if memory.values.count >= Self.measurementsKept { memory.values = [:] }
    let missing = measurements.filter { memory.values[$0.fingerprint] == nil }
    for start in stride(from: 0, to: missing.count, by: Self.measurementsInOneRender) {
      let some = missing[start...].prefix(Self.measurementsInOneRender)
      for (measurement, pixels) in zip(some, try render(some.map(\.image))) {
        guard !isCancelled else { throw RenderError.cancelled }
        memory.values[measurement.fingerprint] = measurement.value(pixels)
      }
    }
    return measurements.compactMap { memory.values[$0.fingerprint] }
  }

  private func render(_ images: [ImageGraph]) throws -> [[SIMD4<Float>]] {
    let renderer =
      host.context?.renderer ?? Renderer(options: RenderOptions(cacheLimit: 0, maximumPixels: maximumPixels))
    let (pixels, statistics) = try renderer.measure(images, cancellation: host.cancellation?.flag)
    memory.work.count += images.count
    memory.work.decodedRows += statistics.decodedRows
    memory.work.warnings += ImageGraph.decodingWarnings(of: images).filter {
      !memory.work.warnings.contains($0)
    }
    return pixels
  }

  package func note(_ message: String) {
    if !memory.notes.contains(message) { memory.notes.append(message) }
  }

  private func place(of path: String) throws(FilterError) -> FilePath {
    observer?(path)
    do { return try host.files.place(of: path) } catch { throw FilterError("\(path): \(error.message)") }
  }

  func open(_ path: String) throws -> FileDescriptor {
    let place = try place(of: path)
    do { return try host.files.open(place) } catch {
      throw FileError(name: path, problem: .unreadable(error))
    }
  }

}

/// What measuring pixels has taken.
package struct MeasuringWork: Sendable {
  package fileprivate(set) var count: Int = 0
  package fileprivate(set) var decodedRows: Int = 0
  /// Harmless damage that decoding met.
  package fileprivate(set) var warnings: [String] = []
}
