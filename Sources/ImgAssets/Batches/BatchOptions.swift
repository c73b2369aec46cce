import ImgCodecs
import ImgDSL

/// What a batch is to do.
package struct BatchOptions: Sendable {
  /// Where the outputs go.
  package let folder: String
  /// The names of the `output`s to make, and ``resultName`` for the recipe's result. Nil means all.
  package var only: Set<String>?
  /// Whether to work out the outputs that are values.
  package var wantsValues: Bool = false
  /// Without one, each picture keeps its own.
  package var format: OutputFormat?
  /// The names of the formats, among ``optionalFormats``, to take from folders.
  package var includedFormats: Set<String> = []
  /// Values for the recipe's `param`s.
  package var settings: [(name: String, value: String)] = []
  package var reading = ReadOptions()
  package var writing = WriteOptions()
  /// Every option that can change a file, as text that the seals take in. Its spelling and order must not change.
  package var sealedOptions: [String] = []
  package var shard: Shard?
  /// Seconds for each picture's evaluation and render.
  package var timeout: Double?
  /// Whether to write what is up to date too.
  package var isForced: Bool = false
  package var isDryRun: Bool = false

  /// The names of the formats that are taken from folders only on request.
  package static var optionalFormats: [String] {
    ImageFormat.readable.filter { $0.folderRule == .onRequest }.map(\.name)
  }

  /// No output can have this name.
  package static let resultName: String = "it"

  package init(folder: String) { self.folder = folder }

  /// - Parameter name: Nil for the recipe's result.
  func wants(_ name: String?) -> Bool { only?.contains(name ?? Self.resultName) ?? true }

  var recipeSettings: RecipeSettings {
    RecipeSettings(settings).wanting(
      result: wants(nil), outputs: only?.subtracting([Self.resultName]), values: wantsValues && only == nil)
  }
}
