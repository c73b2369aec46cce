import ImgFilters
import ImgLanguage
import ImgSyntax

/// The sliders for one step and for the `param`s, and the edits of the recipe's text that they stand for.
package struct Tuning {
  private struct Field {
    let entry: Int
    let control: Control
    let sliders: Range<Int>
  }

  package var sliders: [Slider] = []
  package let title: String
  private let original: Draft
  private let step: Draft.Step?
  private var fields: [Field] = []
  /// Whether the last slider chooses the frame that is shown. It changes no text.
  private let hasFrameSlider: Bool
  private let insertion: ArgumentInsertion?

  init(_ step: Draft.Step?, of draft: Draft, replay: Replay) {
    original = draft
    self.step = step
    let evaluated = step.flatMap { step in
      step.stage.flatMap { replay.records[step.entry].evaluation?.steps.dropFirst($0).first }
    }
    title = evaluated?.signature?.filter.displayName ?? evaluated?.name ?? "Params"
    hasFrameSlider = replay.frameCount > 1
    insertion = evaluated.flatMap(ArgumentInsertion.init)
    let parameters = replay.parameters
    if let step, let evaluated {
      let finder = ControlFinder(
        targets: replay.records[step.entry].evaluation?.targets ?? [:],
        parameterNames: Set(parameters.map(\.parameter.name)))
      add(finder.controls(of: evaluated), in: step.entry)
    }
    let steps = replay.records.flatMap { $0.evaluation?.steps ?? [] }
    for (entry, parameter) in parameters {
      guard case .param(_, let written, _) = replay.records[entry].entry.statement?.kind else { continue }
      let label = "param " + parameter.name
      add(ControlFinder.controls(of: parameter, written: written, label: label, usedIn: steps), in: entry)
    }
    if hasFrameSlider {
      sliders.append(Slider(label: "Frame", index: replay.moment.frame, count: replay.frameCount))
    }
  }

  package var hasChanges: Bool { sliders.contains(where: \.hasMoved) }

  /// The draft with the values of the sliders that have moved. The rest of its text stays as it was typed.
  package var draft: Draft {
    var draft = original
    if hasFrameSlider, let frame = sliders.last?.value { draft.frame = Int(frame) }
    let moved = fields.filter { sliders[$0.sliders].contains(where: \.hasMoved) }
    for (entry, fields) in Dictionary(grouping: moved, by: \.entry) {
      var edits: [(span: Span, text: String)] = []
      var added: [String] = []
      for field in fields {
        let text = field.control.literal(of: Array(sliders[field.sliders]))
        switch field.control.place {
        case .written(let span): edits.append((span, text))
        case .missing(let label): added.append("\(label): \(text)")
        }
      }
      if let insertion, !added.isEmpty {
        edits.append((insertion.span, insertion.before + added.joined(separator: ", ") + insertion.after))
      }
      draft.entries[entry] = original.entries[entry].replacing(edits)
    }
    return draft
  }

  /// The text of the step or the `param` that a slider is in, as it now stands.
  package func text(aroundSlider index: Int) -> String {
    let entry = fields.first { $0.sliders.contains(index) }?.entry
    let stage = entry == step?.entry ? step?.stage : nil
    return draft.steps.first { $0.entry == entry && $0.stage == stage }?.text ?? ""
  }

  private mutating func add(_ controls: [Control], in entry: Int) {
    for control in controls {
      let positions = sliders.count..<sliders.count + control.sliders.count
      fields.append(Field(entry: entry, control: control, sliders: positions))
      sliders += control.sliders
    }
  }
}
