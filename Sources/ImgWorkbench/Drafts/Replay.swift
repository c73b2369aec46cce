import ImgDSL
import ImgLanguage
import ImgPixels
import ImgSyntax

/// What a draft's entries made of a picture. No pixel has been computed.
package struct Replay {
  /// What one entry did.
  final class Record {
    let entry: Entry
    /// Nil for a comment or a `test`.
    let evaluation: Evaluation?

    var outputNames: [String] { evaluation?.outputs.map(\.name) ?? [] }

    fileprivate init(_ entry: Entry, _ evaluation: Evaluation?) {
      self.entry = entry
      self.evaluation = evaluation
    }
  }

  package let input: Image
  let timeline: Timeline
  let moment: Moment
  private(set) var session: RecipeSession
  private(set) var records: [Record] = []

  init(input: Image, timeline: Timeline, frame: Int) {
    (self.input, self.timeline, moment) = (input, timeline, timeline.moment(ofFrame: frame))
    session = RecipeSession(input: input.graph)
  }

  package var image: Image { input.derived(session.image) }
  package var frameCount: Int { timeline.frameCount }
  /// Such as "frame 3 of 24, at 0.25 s".
  package var frameDescription: String {
    "frame \(moment.frame) of \(frameCount), at \(Playback.brief(moment.time)) s"
  }
  /// The stages of all its pipelines.
  package var stageCount: Int { records.reduce(0) { $0 + $1.entry.stages.count } }
  /// Of the outputs that are images.
  package var outputNames: [String] {
    records.flatMap { $0.evaluation?.outputs ?? [] }.filter { $0.image != nil }.map(\.name)
  }
  package var parameterNames: [String] { parameters.map(\.parameter.name) }

  /// Each `param`, with the position of its entry.
  var parameters: [(entry: Int, parameter: Evaluation.Parameter)] {
    records.enumerated().flatMap { index, record in (record.evaluation?.parameters ?? []).map { (index, $0) }
    }
  }

  mutating func run(_ entry: Entry, files: FileEnvironment) throws(ImageError) {
    switch entry.statement?.kind {
    case nil, .test: records.append(Record(entry, nil))
    default: records.append(Record(entry, try session.run(entry.source, in: files)))
    }
  }
}

extension RecipeSession {
  /// Runs statements, with the library's errors.
  @discardableResult
  mutating func run(_ source: SourceFile, overrides: [String: Override] = [:], in files: FileEnvironment)
    throws(ImageError) -> Evaluation
  {
    do {
      return try run(source, overrides: overrides, host: files)
    } catch {
      throw files.host.explain(ImageError(error))
    }
  }
}
