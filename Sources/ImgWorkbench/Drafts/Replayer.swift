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
  /// What the checkpoints were made for.
  private var basis: (input: Fingerprint, timeline: Timeline, frame: Int)?
  /// What the latest `animate` gave, and the entries up to it.
  private var planned: (input: Fingerprint, entries: [Entry], settings: AnimationSettings?)?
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
    let source = draft.input ?? Animation(standIn)
    let timeline = try animation(of: draft, on: source)?.timeline(over: source.timeline) ?? source.timeline
    let frame = min(draft.frame, timeline.frameCount - 1)
    let start = Replay(
      input: try source.image(at: frame % source.frameCount), timeline: timeline, frame: frame)
    let wanted = (input: start.input.graph.fingerprint, timeline: timeline, frame: frame)
    if basis.map({ $0 == wanted }) != true { (checkpoints, basis) = (Checkpoints(), wanted) }
    return try checkpoints.state(after: draft.entries, from: start) {
      [files = files(for: start)] replay, entry in
      try replay.run(entry, files: files)
    }
  }

  /// The environment in which a replay's frame is evaluated.
  func files(for replay: Replay) -> FileEnvironment {
    var files = files
    files.moment = replay.moment
    return files
  }

  /// What the draft's `animate` names. The entries before it run without knowing that, which some may not survive.
  private func animation(of draft: Draft, on source: Animation) throws -> AnimationSettings? {
    guard let last = draft.entries.lastIndex(where: \.animates) else { return nil }
    let (entries, input) = (Array(draft.entries[...last]), try source.image(at: 0))
    if let planned, planned.input == input.graph.fingerprint, planned.entries.elementsEqual(entries, by: ===)
    {
      return planned.settings
    }
    var (replay, files) = (Replay(input: input, timeline: source.timeline, frame: 0), files)
    // Two frames keep a loaded animation from being noted as cut to a still.
    files.moment = Moment(frame: 0, frameCount: max(source.frameCount, 2), time: 0)
    for entry in entries.dropLast() { try? replay.run(entry, files: files) }
    try replay.run(entries[last], files: files)
    planned = (input.graph.fingerprint, entries, replay.records.last?.evaluation?.animation)
    return planned?.settings
  }

  func subject(of replay: Replay) -> Subject {
    let lastStep = replay.records.reversed().lazy.compactMap { $0.evaluation?.steps.last }.first
    return Subject(image: replay.image, lastStep: lastStep) { [self] scale in
      if scale != previewScale { (previews, previewScale) = (Checkpoints(), scale) }
      var files = files(for: replay)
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
