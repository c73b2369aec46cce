import ImgDSL
import ImgGraph
import ImgLanguage

/// Evaluates drafts, going on from earlier ones that start with the same entries.
final class Replayer {
  /// Each statement is run by itself, which would make far longer recipes slow.
  private static let entryLimit: Int = 5000

  private let options: ReadOptions
  /// Recipes can be typed before there is a picture.
  private let standIn: Image
  private var checkpoints = Checkpoints<Entry, Replay>()
  private var inputFingerprint: Fingerprint?
  private(set) var files: FileEnvironment

  init(options: ReadOptions, standInSize: PixelSize = PixelSize(width: 4000, height: 3000)) {
    let extent = PixelRect(width: standInSize.width, height: standInSize.height)
    let noise = Scalar.random(at: .current, seed: Scalar(standInSize.width))
    standIn = Image(
      ImageGraph(extent: extent, linear: Pixel(RGB(gray: noise))),
      origin: Image.Origin(extent: extent, options: options))
    self.options = options
    files = FileEnvironment(options: options)
  }

  /// From now on, entries that are run see pictures and tables as they are on the disk now.
  func reopenFiles() {
    files = FileEnvironment(options: options)
  }

  func replay(_ draft: Draft) throws -> Replay {
    guard draft.entries.count <= Self.entryLimit else {
      throw Failure.usage("a recipe can have up to \(Self.entryLimit) statements and comments here")
    }
    let input = draft.input ?? standIn
    if inputFingerprint != input.graph.fingerprint {
      (checkpoints, inputFingerprint) = (Checkpoints(), input.graph.fingerprint)
    }
    return try checkpoints.state(after: draft.entries, from: Replay(input: input)) { [files] replay, entry in
      try replay.run(entry, files: files)
    }
  }

  /// Checks a recipe file whole, so that its errors are reported together and at their own lines.
  func draft(of recipe: Recipe, input: Image?, settings: [(name: String, value: String)] = []) throws -> Draft
  {
    let overrides = Dictionary(settings.map { ($0.name, Override.text($0.value)) }) { $1 }
    Console.report(try recipe.results(for: input ?? standIn, overrides: overrides).evaluation.warnings)
    let written = Draft(entries: Entry.entries(of: recipe.checked.source), input: input)
    // In the order of the text, since a default that is replaced may be one that cannot be read.
    let ordered = recipe.parameterNames.compactMap { name in settings.first { $0.name == name } }
    return try ordered.reduce(written) { try draft($0, setting: $1.name, to: $1.value) }
  }
}
