import ImgFilters
import ImgLanguage
import ImgSyntax

/// The sliders for one step and for the `param`s, and the edits of the recipe's text that they stand for.
package struct Tuning {
  /// A value in the text. A point has two sliders.
  private struct Field {
    enum Place {
      case written(Span)
      /// An argument that the call leaves out.
      case missing(label: String)
    }

    let entry: Int
    let place: Place
    let sliders: Range<Int>
  }

  package var sliders: [Slider] = []
  package let title: String
  private let original: Draft
  private let step: Draft.Step?
  private var fields: [Field] = []
  /// Whether the last slider chooses the frame that is shown. It changes no text.
  private let hasFrameSlider: Bool
  /// Where the step's further arguments go, and what goes around them.
  private var insertion: (span: Span, before: String, after: String)?

  init(_ step: Draft.Step?, of draft: Draft, replay: Replay) {
    original = draft
    self.step = step
    let evaluated = step.flatMap { step in
      step.stage.flatMap { replay.records[step.entry].evaluation?.steps.dropFirst($0).first }
    }
    title = evaluated?.signature?.filter.displayName ?? evaluated?.name ?? "Params"
    hasFrameSlider = replay.frameCount > 1
    let parameters = replay.parameters
    if let step, let evaluated, let call = evaluated.call {
      let callEnd = Span(call.name.span.end, evaluated.location.span.end)
      insertion = call.arguments.last.map { (Span(at: $0.span.end), ", ", "") } ?? (callEnd, "(", ")")
      let names = Set(parameters.map(\.parameter.name))
      for control in StepControl.all(
        of: evaluated, targets: replay.records[step.entry].evaluation?.targets ?? [:])
      {
        // An argument that is just a param moves with that param's slider.
        if let span = control.span, names.contains(evaluated.location.file.text(of: span)) { continue }
        add(
          control.sliders, at: control.span.map { .written($0) } ?? .missing(label: control.name),
          in: step.entry)
      }
    }
    for (entry, parameter) in parameters {
      guard case .number(let value, let unit) = parameter.value else { continue }
      let slider = Slider(label: "param " + parameter.name, value: value, unit: unit, range: parameter.range)
      add([slider], at: .written(parameter.location.span), in: entry)
    }
    if hasFrameSlider { sliders.append(Slider(frame: replay.moment.frame, of: replay.frameCount)) }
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
        let numbers = sliders[field.sliders].map(\.literal).joined(separator: ", ")
        let text = field.sliders.count > 1 ? "[\(numbers)]" : numbers
        switch field.place {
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

  private mutating func add(_ more: [Slider], at place: Field.Place, in entry: Int) {
    fields.append(Field(entry: entry, place: place, sliders: sliders.count..<sliders.count + more.count))
    sliders += more
  }
}
