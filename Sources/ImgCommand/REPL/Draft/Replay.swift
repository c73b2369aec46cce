import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax

/// What a draft's entries made of a picture. No pixel has been computed.
struct Replay {
  /// What one entry did.
  final class Record {
    let entry: Entry
    /// Nil for a comment or a `test`.
    let evaluation: Evaluation?
    /// The picture that a `let` or a `param` names.
    let namedImage: ImageGraph?
    /// Whether a `let` or a `param` has to be computed at full size.
    let needsFullSize: Bool
    /// The last stage of a pipeline that has to be.
    let lastFullSizeStage: Int?

    fileprivate init(
      _ entry: Entry, _ evaluation: Evaluation?, namedImage: ImageGraph?, names: ScaleAnalysis
    ) {
      self.entry = entry
      self.evaluation = evaluation
      self.namedImage = namedImage
      needsFullSize = entry.statement.map { names.needsFullSize($0.span, in: entry.tree) } ?? false
      lastFullSizeStage = names.lastFullSizeStage(of: entry)
    }
  }

  let input: Image
  private(set) var session: RecipeSession
  private(set) var records: [Record] = []
  private var names = ScaleAnalysis()

  init(input: Image) {
    self.input = input
    session = RecipeSession(input: input.graph)
  }

  var image: Image { input.derived(session.image) }

  /// Each `param`, with the position of its entry.
  var parameters: [(entry: Int, parameter: Evaluation.Parameter)] {
    records.enumerated().flatMap { index, record in (record.evaluation?.parameters ?? []).map { (index, $0) }
    }
  }

  mutating func run(_ entry: Entry, files: FileEnvironment) throws(RecipeError) {
    var evaluation: Evaluation?
    switch entry.statement?.kind {
    case nil, .test: break
    default: evaluation = try session.run(entry.source, imports: FileImports(), environment: files)
    }
    let namedImage = entry.valueName.flatMap { name in
      var probe = session
      return try? probe.run(SourceFile(name: "", text: name)).steps.first?.image
    }
    records.append(Record(entry, evaluation, namedImage: namedImage, names: names))
    names.add(entry, isStoodInFor: namedImage != nil)
  }
}
