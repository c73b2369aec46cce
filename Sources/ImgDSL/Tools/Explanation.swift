import ImgCodecs
import ImgLanguage
import ImgRender
import ImgSystem

/// The plan for a recipe's result and outputs, as text or as a Graphviz graph.
package struct Explanation {
  private let steps: [Evaluation.Step]
  private let measurements: [Evaluation.Measured]
  private let outputs: [Evaluation.Output]
  private let outputNames: [String]
  private let plan: PlanSummary
  private let memoryLimit: Int
  private let isOnStandIn: Bool
  private var animation: (playback: Playback, changingSteps: Set<Int>)?

  package init(_ results: Recipe.Results, context: RenderContext, isOnStandIn: Bool = false) throws {
    self.isOnStandIn = isOnStandIn
    (steps, measurements) = (results.evaluation.steps, results.evaluation.measurements)
    outputs = results.evaluation.outputs
    let named = outputs.filter { $0.image != nil }.map(\.name)
    outputNames = ["the result"] + named.map { "output '\($0)'" }
    plan = try context.explain([results.image] + named.compactMap { results.outputs[$0] })
    memoryLimit = context.renderer.options.memoryLimit
  }

  /// The plan for the first frame, and which of its steps a few other frames show to be the same in all.
  package init(_ frames: RecipeFrames, context: RenderContext, isOnStandIn: Bool = false) throws {
    try self.init(frames.results(at: 0), context: context, isOnStandIn: isOnStandIn)
    guard frames.frameCount > 1 else { return }
    var changing: Set<Int> = []
    for frame in Set([1, frames.frameCount / 2, frames.frameCount - 1]).sorted() {
      let others = try frames.results(at: frame).evaluation.steps
      changing.formUnion(
        steps.indices.filter {
          $0 >= others.count || steps[$0].image.fingerprint != others[$0].image.fingerprint
        })
    }
    animation = (Playback(frames.timeline), changing)
  }

  /// Titled lists of indented lines.
  package var sections: [(title: String, lines: [String])] {
    let stepLines = steps.enumerated().map { index, step in
      let often = animation.map {
        $0.changingSteps.contains(index) ? ", for each frame" : ", once for all frames"
      }
      return Self.row(step.location.text, Self.shape(step.image.extent, step.image.layout) + (often ?? ""))
    }
    let frameLines = animation.map { playback, _ in
      [
        "  \(playback.delays.count) frames, \(playback.timing), played \(playback.loops)",
        "  what follows is for frame 0",
      ]
    }
    let measurementLines = measurements.map { Self.row($0.location.text, fate(of: $0)) }
    let outputLines = outputs.compactMap { output -> String? in
      guard let image = output.image else {
        return output.value.map { Self.row(output.name, Self.brief($0.literal)) }
      }
      let formats = output.settings.formats.titles(joinedBy: "and")
      return formats.isEmpty
        ? nil : Self.row(output.name, "\(Self.shape(image.extent, image.layout)), as \(formats)")
    }
    let stageLines = plan.stages.enumerated().flatMap { index, stage in
      ["  " + title(of: stage, at: index)] + body(of: stage).map { "       " + $0 }
    }
    let spill =
      plan.peakByteCount > memoryLimit ? ", those past \(memoryLimit.byteCountDescription) on disk" : ""
    let decoders =
      plan.decoderByteCount >= 1 << 20
      ? "; decoders hold \(plan.decoderByteCount.byteCountDescription) of that" : ""
    let totals = [
      "  \(plan.nodeCount.counted("node")), \(plan.fusedKernelCount.counted("kernel")) fused into others",
      "  \(plan.stages.reduce(0) { $0 + $1.passes.count }.counted("pass", plural: "passes")) over tiles",
      "  memory: \((plan.peakByteCount + plan.decoderByteCount).byteCountDescription) of pixels at most"
        + spill + decoders,
    ]
    return [
      ("Animation", frameLines ?? []), ("Steps", stepLines), ("Measurements", measurementLines),
      ("Values and formats", outputLines),
      ("Stages", stageLines), ("In all", totals),
    ]
  }

  package var dot: String {
    var lines = ["digraph recipe {", "  node [shape=box, fontname=\"sans-serif\"];"]
    for (index, stage) in plan.stages.enumerated() {
      let label = Self.label([title(of: stage, at: index)] + body(of: stage))
      lines.append("  stage\(index + 1) [label=\"\(label)\"];")
      lines += stage.inputs.map { "  stage\($0 + 1) -> stage\(index + 1);" }
    }
    for (index, measurement) in measurements.enumerated() {
      let label = Self.label([Self.brief(measurement.location.text), fate(of: measurement)])
      lines.append("  measurement\(index + 1) [style=rounded, label=\"\(label)\"];")
    }
    return (lines + ["}"]).joined(separator: "\n") + "\n"
  }

  /// Graphviz reads HTML entities even in a quoted label.
  private static func label(_ lines: [String]) -> String {
    lines.map { $0.escaping(["\\": "\\\\", "\"": "\\\"", "&": "&amp;"]) + "\\l" }.joined()
  }

  private func fate(of measurement: Evaluation.Measured) -> String {
    guard let value = measurement.value else { return "not needed, so not made" }
    let calls = measurement.callCount > 1 ? " for \(measurement.callCount) calls" : ""
    return "made once\(calls): \(Self.brief(value.literal))" + (isOnStandIn ? " on the stand-in" : "")
  }

  private static func row(_ source: String, _ fact: String) -> String {
    "  \(brief(source).padded(to: 50))\(fact)"
  }

  private static func brief(_ text: String) -> String {
    let line = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return (line.count > 48 ? line.prefix(45) + "..." : line).printable
  }

  private func title(of stage: PlanSummary.Stage, at index: Int) -> String {
    let action =
      switch stage.kind {
      case .source(let name, let isDecoded): "decode \(name)" + (isDecoded ? " (done already)" : "")
      case .store(let reason): "store (\(reason))"
      case .output(let position): "write \(outputNames[position])"
      }
    return "\(index + 1). \(action): \(Self.shape(stage.region, stage.layout))".printable
  }

  private func body(of stage: PlanSummary.Stage) -> [String] {
    guard !stage.passes.isEmpty else { return [] }
    return ["for each tile of \(stage.tileWidth) x \(stage.tileHeight):"]
      + stage.passes.map { "- " + $0.printable }
  }

  private static func shape(_ extent: PixelRect, _ layout: ChannelLayout) -> String {
    (extent.isInfinite ? "infinite" : "\(extent.width) x \(extent.height)") + ", \(layout.name)"
  }
}
