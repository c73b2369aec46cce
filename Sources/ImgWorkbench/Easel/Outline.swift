import ImgDSL
import ImgFilters
import ImgLanguage
import ImgPixels
import ImgSyntax

/// What a recipe is made of: its steps with their controls, its outputs and its frames.
package struct Outline {
  /// A control, and the edit that gives it a new value: that replaces `range`, between `before` and `after`.
  package struct PlacedControl {
    package let control: Control
    package let range: Range<Int>
    package let before: String
    package let after: String
    package let placement: PointPlacement?
  }

  package struct Step {
    package let entry: StepList.Step
    package fileprivate(set) var title: String
    package fileprivate(set) var summary: String?
    package fileprivate(set) var controls: [PlacedControl] = []

    /// As far as its text tells, which is all there is for a recipe with an error.
    package init(_ entry: StepList.Step) {
      let filter = entry.isStage ? entry.name.flatMap(Catalogue.signature(named:))?.filter : nil
      let word = entry.isStage ? entry.name ?? "step" : String(entry.text.prefix(while: \.isLetter))
      (self.entry, title, summary) = (
        entry, filter?.displayName ?? ParameterInfo.displayName(of: word), filter?.summary
      )
    }
  }

  /// Those further down have no controls.
  private static let mostTunedSteps: Int = 500

  /// In the order of the ``StepList``.
  package let steps: [Step]
  package let outputs: [NamedOutput]
  package let frameCount: Int
  /// In seconds.
  package let duration: Double
  package let warnings: [Recipe.Diagnostic]
  /// About the files that were read.
  package let notes: [String]

  package init(of sketch: Easel.Sketch, on easel: Easel, _ cancellation: Cancellation) throws(ImageError) {
    let settings = RecipeSettings([]).wanting(result: true, outputs: [], values: false)
    let (results, frames) = try easel.evaluate(sketch, cancellation, settings: settings)
    let list = StepList(sketch.text)
    let maker = StepMaker(results, statements: list.tree.statements)
    steps = list.steps.enumerated().map { maker.step(for: $1, isTuned: $0 < Self.mostTunedSteps) }
    (outputs, warnings, notes) = (results.namedOutputs, results.warnings, results.image.warnings)
    (frameCount, duration) = (frames.wholeTimeline.frameCount, frames.wholeTimeline.duration)
  }
}

/// Matches the steps in the text with what the evaluation made of them.
private struct StepMaker {
  private let evaluation: Evaluation
  private let result: Image
  private let finder: ControlFinder
  /// These three go by where each starts.
  private let evaluated: [Int: Int]
  private let statements: [Int: Statement]
  private let stages: [Int: Expression]

  init(_ results: Recipe.Results, statements all: [Statement]) {
    (evaluation, result) = (results.evaluation, results.image)
    finder = ControlFinder(
      targets: evaluation.targets, parameterNames: Set(evaluation.parameters.map(\.name)))
    evaluated = Dictionary(evaluation.steps.enumerated().map { ($1.location.span.start, $0) }) { $1 }
    statements = Dictionary(all.map { ($0.span.start, $0) }) { $1 }
    stages = Dictionary(all.flatMap(\.stages).map { ($0.span.start, $0) }) { $1 }
  }

  func step(for entry: StepList.Step, isTuned: Bool) -> Outline.Step {
    var made = Outline.Step(entry)
    let start = entry.range.lowerBound
    guard entry.isOn, isTuned else { return made }
    if entry.isStage, let index = evaluated[start] {
      // A `def` may have taken a filter's name.
      if evaluation.steps[index].signature == nil, let name = evaluation.steps[index].call?.name.text {
        (made.title, made.summary) = (ParameterInfo.displayName(of: name), nil)
      }
      made.controls = controls(ofStepAt: index, written: stages[start])
    } else if !entry.isStage, let statement = statements[start] {
      made.controls = controls(of: statement).compactMap { placed($0, insertion: nil, placement: nil) }
    }
    return made
  }

  private func controls(ofStepAt index: Int, written: Expression?) -> [Outline.PlacedControl] {
    let step = evaluation.steps[index]
    let controls =
      step.call == nil
      ? written.map { finder.controls(writtenIn: $0, frame: step.input.extent) } ?? []
      : finder.controls(of: step)
    let own = Set(step.arguments.values.map(\.span))
    return controls.compactMap { control in
      // A point in a call inside the step is measured in some other picture.
      let isOwn = if case .written(let span) = control.place { own.contains(span) } else { true }
      let placement =
        control.isPoint && isOwn ? PointPlacement(control, of: evaluation.steps[index...], in: result) : nil
      return placed(control, insertion: ArgumentInsertion(into: step), placement: placement)
    }
  }

  private func controls(of statement: Statement) -> [Control] {
    guard case .param(let name, let written, _) = statement.kind else {
      return finder.controls(writtenIn: statement, frame: result.bounds)
    }
    guard let parameter = evaluation.parameters.first(where: { $0.location.span == written.span }) else {
      return []
    }
    let label = ParameterInfo.displayName(of: name.text)
    return ControlFinder.controls(of: parameter, written: written, label: label, usedIn: evaluation.steps)
  }

  private func placed(_ control: Control, insertion: ArgumentInsertion?, placement: PointPlacement?)
    -> Outline.PlacedControl?
  {
    let edit: (span: Span, before: String, after: String)? =
      switch control.place {
      case .written(let span): (span, "", "")
      case .missing(let label): insertion.map { ($0.span, "\($0.before)\(label): ", $0.after) }
      }
    return edit.map {
      Outline.PlacedControl(
        control: control, range: $0.span.start..<$0.span.end, before: $0.before, after: $0.after,
        placement: placement)
    }
  }
}

extension Recipe.Diagnostic {
  /// Where it is in the recipe that has this name, in bytes. For one in an import, that is the call which led there.
  package func range(inRecipeNamed name: String) -> Range<Int>? {
    let places = [details.location] + details.notes.map(\.location)
    return places.compactMap { $0 }.first { $0.file.name == name }.map { $0.span.start..<$0.span.end }
  }
}
