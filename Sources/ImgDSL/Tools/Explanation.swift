import ImgLanguage
import ImgRender
import ImgSystem

/// The plan for a recipe's result and outputs, as text or as a Graphviz graph.
package struct Explanation {
  private let steps: [Evaluation.Step]
  private let outputNames: [String]
  private let plan: PlanSummary
  private let memoryLimit: Int

  package init(_ results: Recipe.Results, context: RenderContext) throws {
    let named = results.evaluation.outputs.map(\.name)
    steps = results.evaluation.steps
    outputNames = ["the result"] + named.map { "output '\($0)'" }
    plan = try context.explain([results.image] + named.compactMap { results.outputs[$0] })
    memoryLimit = context.renderer.options.memoryLimit
  }

  /// Titled lists of indented lines.
  package var sections: [(title: String, lines: [String])] {
    let stepLines = steps.map { step in
      let source = step.location.text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      let shown = source.count > 48 ? source.prefix(45) + "..." : source
      return "  \(shown.printable.padded(to: 50))\(Self.shape(step.image.extent, step.image.layout))"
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
    return [("Steps", stepLines), ("Stages", stageLines), ("In all", totals)]
  }

  package var dot: String {
    var lines = ["digraph recipe {", "  node [shape=box, fontname=\"sans-serif\"];"]
    for (index, stage) in plan.stages.enumerated() {
      // Graphviz reads HTML entities even in a quoted label.
      let label = ([title(of: stage, at: index)] + body(of: stage)).map {
        $0.escaping(["\\": "\\\\", "\"": "\\\"", "&": "&amp;"]) + "\\l"
      }
      lines.append("  stage\(index + 1) [label=\"\(label.joined())\"];")
      lines += stage.inputs.map { "  stage\($0 + 1) -> stage\(index + 1);" }
    }
    return (lines + ["}"]).joined(separator: "\n") + "\n"
  }

  private func title(of stage: PlanSummary.Stage, at index: Int) -> String {
    let action =
      switch stage.kind {
      case .source(let name): "decode \(name)"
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
