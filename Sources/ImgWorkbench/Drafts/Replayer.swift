import ImgDSL
import ImgFilters
import ImgLanguage

/// Evaluates drafts, going on from earlier ones that start with the same entries.
final class Replayer {
  /// Each statement is run by itself, which would make far longer recipes slow.
  private static let entryLimit: Int = 5000

  /// Recipes can be typed before there is a picture.
  let standIn: Image
  private(set) var files: FileEnvironment
  private let options: ReadOptions
  private var checkpoints = Checkpoints<Entry, Replay>()
  private var inputFingerprint: Fingerprint?
  private var previews = Checkpoints<Replay.Record, RecipeSession>()
  private var previewScale: Double = 1

  init(options: ReadOptions, host: RecipeHost, standInSize: PixelSize = PixelSize(width: 4000, height: 3000))
  {
    let noise = ImageGraph.standIn(
      width: standInSize.width, height: standInSize.height, hasAlpha: false, seed: standInSize.width)
    standIn = Image(noise, origin: Image.Origin(extent: noise.extent, options: options))
    self.options = options
    files = FileEnvironment(options: options, host: host)
  }

  /// From now on, entries that are run see pictures and tables as they are on the disk now.
  func reopenFiles() {
    files = FileEnvironment(options: options, host: files.host)
  }

  func replay(_ draft: Draft) throws -> Replay {
    guard draft.entries.count <= Self.entryLimit else {
      throw ImageError(
        .invalidArgument, "a recipe can have up to \(Self.entryLimit) statements and comments here")
    }
    let input = draft.input ?? standIn
    if inputFingerprint != input.graph.fingerprint {
      (checkpoints, inputFingerprint) = (Checkpoints(), input.graph.fingerprint)
    }
    return try checkpoints.state(after: draft.entries, from: Replay(input: input)) { [files] replay, entry in
      try replay.run(entry, files: files)
    }
  }

  func subject(of replay: Replay) -> Subject {
    let lastStep = replay.records.reversed().lazy.compactMap { $0.evaluation?.steps.last }.first
    return Subject(image: replay.image, lastStep: lastStep) { [self] scale in
      if scale != previewScale { (previews, previewScale) = (Checkpoints(), scale) }
      var files = files
      files.host.previewScale = scale
      return try previews.state(after: replay.records, from: RecipeSession(input: replay.input.graph)) {
        session, record in
        if record.evaluation != nil, record.entry.outputName == nil {
          try session.run(record.entry.source, in: files)
        }
      }.miniatures
    }
  }
}
