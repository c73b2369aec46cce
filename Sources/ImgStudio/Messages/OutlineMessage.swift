import ImgDSL
import ImgWorkbench

struct OutlineMessage: Encodable {
  struct Step: Encodable {
    let place: Stretch
    let title: String
    let text: String
    let summary: String?
    let isStage: Bool
    let isOn: Bool
    let controls: [ControlMessage]

    init(_ step: Outline.Step, in positions: TextPositions) {
      (place, text) = (Stretch(step.entry.range, in: positions), String(step.entry.text.prefix(200)))
      (title, summary, isStage, isOn) = (step.title, step.summary, step.entry.isStage, step.entry.isOn)
      controls = step.controls.map { ControlMessage($0, in: positions) }
    }
  }

  struct Output: Encodable {
    let name: String
    let isImage: Bool
    let format: String?
  }

  let steps: [Step]
  let outputs: [Output]
  let frameCount: Int
  let duration: Double
  let problems: [ProblemMessage]

  init(_ outline: Outline, of sketch: Easel.Sketch) {
    let positions = TextPositions(sketch.text)
    steps = outline.steps.map { Step($0, in: positions) }
    outputs = outline.outputs.map {
      Output(name: $0.name, isImage: $0.isImage, format: $0.formats.first?.name)
    }
    (frameCount, duration) = (outline.frameCount, outline.duration)
    problems =
      ProblemMessage.all(outline.warnings, in: sketch) + outline.notes.map { ProblemMessage(message: $0) }
  }
}

struct ControlMessage: Encodable {
  struct Slider: Encodable {
    let label: String
    let value: Double
    let unit: String
    let minimum: Double
    let maximum: Double
    let step: Double
  }

  struct Placement: Encodable {
    let origin: SIMD2<Double>
    let scale: SIMD2<Double>
  }

  let label: String
  let summary: String?
  let form: String
  let place: Stretch
  let before: String
  let after: String
  let sliders: [Slider]
  let words: [String]
  let value: String
  let placement: Placement?

  init(_ placed: Outline.PlacedControl, in positions: TextPositions) {
    let control = placed.control
    (label, summary, form, value) = (control.label, control.summary, control.form.rawValue, control.value)
    (place, before, after) = (Stretch(placed.range, in: positions), placed.before, placed.after)
    sliders = control.sliders.map {
      Slider(
        label: $0.label, value: $0.value, unit: $0.unitName, minimum: $0.range.lowerBound,
        maximum: $0.range.upperBound, step: $0.fineStep)
    }
    words = control.sliders.first?.words ?? []
    placement = placed.placement.map { Placement(origin: $0.origin, scale: $0.scale) }
  }
}
