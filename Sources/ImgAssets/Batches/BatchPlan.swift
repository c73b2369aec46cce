import ImgCodecs
import ImgDSL
import ImgLanguage
import ImgSystem

/// The files that a batch will read and write. Making it finds what can be refused before any work, and writes nothing.
package struct BatchPlan: Sendable {
  /// What was passed over.
  package let notes: [(message: String, remedy: Remedy?)]
  /// The folders that could not be searched, and in a strict batch the pictures that were passed over.
  package let errors: [ImageError]
  /// Of all the shards together, apart from those that outputs name.
  package let formats: [OutputFormat]

  let recipe: Recipe
  let options: BatchOptions
  let items: [BatchItem]
  /// Those of every shard.
  let allItems: [BatchItem]
  /// The outputs that every picture has, in the batch's format. Nil stands for the recipe's result.
  let fixedOutputs: [String?]
  /// Whether a picture may have other files than those.
  let hasOpenOutputs: Bool
  /// What the recipe imports, and what it reads on stand-in pictures.
  package let loadedFiles: [String]

  /// - Parameters:
  ///   - recipe: What to apply.
  ///   - paths: Pictures, and folders of them.
  ///   - options: What to write, and where.
  package init(recipe: Recipe, paths: [String], options: BatchOptions) throws(ImageError) {
    let loaded = try Self.rehearse(recipe, options: options)
    var found = try BatchInputs(paths: paths, options: options)
    // Every shard checks the whole batch, since the two inputs of a clash may fall to different ones.
    let all = found.inputs.map { BatchItem($0, format: options.format?.codec) }
    let pictures = recipe.checked.outputs.filter {
      ($0.type ?? .image) == .image && ($0.name == nil || options.wants($0.name))
    }
    // Without measurements and EXIF data, an output of no known type is hardly ever a value.
    let fixed = pictures.filter {
      $0.name != nil && !$0.isInLoop && !$0.setsFormat && ($0.type != nil || !recipe.readsPictures)
    }
    fixedOutputs = (options.wants(nil) ? [nil] : []) + fixed.map(\.name)
    hasOpenOutputs = fixed.count < pictures.count
    loadedFiles = loaded + recipe.checked.importedFiles
    self.recipe = recipe
    self.options = options
    allItems = try BatchItem.distinct(all, outputs: fixedOutputs, in: options.folder) { found.passOver($0) }
    items = allItems.filter { options.shard?.contains($0.input.name) ?? true }
    notes = found.notes + (all.isEmpty ? [("found no pictures", nil)] : [])
    errors = found.errors
    formats = Set(allItems.map(\.format)).map(OutputFormat.init)
    if !loaded.isEmpty { try Self.check(loaded, areNotAmong: outputPaths()) }
  }

  /// The inputs of this shard.
  package var count: Int { items.count }

  func place(of path: String) -> FilePath { FilePath(options.folder).appending(path) }

  /// Those of the fixed outputs, canonical.
  func outputPaths() -> Set<FilePath> {
    Set(allItems.flatMap { item in fixedOutputs.map { place(of: item.path(of: $0)).canonical } })
  }

  static func check(_ loaded: [String], areNotAmong outputs: Set<FilePath>) throws(ImageError) {
    guard let path = loaded.first(where: { outputs.contains(FilePath($0).canonical) }) else { return }
    throw LoadedFiles.refusal(toReplace: path)
  }

  /// Stops at what every picture would meet, such as a wrong setting or a missing logo. Returns the files that it read.
  private static func rehearse(_ recipe: Recipe, options: BatchOptions) throws(ImageError) -> [String] {
    // A small limit is for the pictures, and must not refuse the stand-ins.
    var reading = options.reading
    reading.maximumPixels = max(reading.maximumPixels, ReadOptions().maximumPixels)
    let settings = RecipeSettings(options.settings)
    var host: RecipeHost { RecipeHost(cancellation: options.timeout.map(Cancellation.init(timeout:))) }
    let rehearsal = recipe.rehearsal(settings: settings, options: reading, host: host)
    if rehearsal.diagnostics.contains(where: \.isError) {
      // Only an evaluation's error tells a missing file from a wrong recipe.
      do {
        _ = try recipe.results(
          for: Image(width: 1200, height: 800, options: reading), settings: settings, host: host)
      } catch {
        // The time limit is for each picture, which then fails alone.
        if error.kind != .cancelled { throw error }
      }
    }
    return rehearsal.files
  }
}
