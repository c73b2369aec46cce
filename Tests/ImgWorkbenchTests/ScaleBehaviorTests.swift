import ImgDSL
import ImgFilters
import TestSupport
import Testing

@testable import ImgWorkbench

/// Holds each descriptor's `scaling` against the filter's full render, shrunk.
@Suite struct ScaleBehaviorTests {
  static let scale: Double = 0.5
  /// In levels, on average. So small a picture has far more detail in each pixel than a real preview.
  static let tolerance: Double = 3
  static let context = RenderContext(threadCount: 1)
  static let photograph = Result {
    let sample = try Image(contentsOf: Repository.root + "/examples/sample.png")
    return Image(
      try context.render(sample.applyingFilter("resize", parameters: ["width": 168]), channels: .rgb))
  }

  /// The example or, for a Core Image spelling that has none, a call with its defaults.
  private func call(of signature: Signature) -> String {
    let required = signature.parameters.filter(\.isRequired)
    guard signature.spelling == .coreImage, signature.filter.name != nil,
      required.allSatisfy({ $0.type == .image })
    else { return signature.filter.example }
    return signature.name + "(" + required.map { "\($0.name): flip(horizontal)" }.joined(separator: ", ")
      + ")"
  }

  /// Both are cut to where the first lies.
  private func distance(_ first: ImageGraph, _ second: ImageGraph) throws -> Double {
    let part = PixelRect(
      x: first.extent.minX, y: first.extent.minY, width: min(first.extent.width, 84),
      height: min(first.extent.height, 56))
    let canvases = try [first, second].map { graph in
      let bitmap = try Self.context.render(
        Self.photograph.get().derived(graph.framed(by: part)), channels: .rgb)
      let raster = Raster(width: bitmap.width, height: bitmap.height, layout: .rgb, sampleType: .uint8)
      return Canvas(raster: raster, bytes: bitmap.bytes)
    }
    return canvases[0].distance(to: canvases[1], stride: 5)
  }

  /// The preview, and the truth. Nil if the filter needs a library that this build lacks.
  private func pictures(of text: String) throws -> (preview: ImageGraph, truth: ImageGraph)? {
    let (recipe, input) = (
      try Recipe(text, path: Repository.root + "/examples/a.fx"), try Self.photograph.get()
    )
    do {
      let results = try recipe.results(for: input, host: RecipeHost(previewScale: Self.scale))
      let full = input.derived(results.evaluation.image)
      let truth = full.graph.shrunkAsSaved(by: Self.scale)
      return (
        results.image.graph, full.isInfinite ? truth.cropped(to: full.bounds.scaled(by: Self.scale)) : truth
      )
    } catch  where error.description.contains("-dev") {
      return nil
    }
  }

  @Test(arguments: Catalogue.names) func theTraitHolds(name: String) throws {
    let signature = try #require(Catalogue.signature(named: name))
    let call = call(of: signature)
    let texts =
      switch signature.filter.scaling {
      case .smooth: [call]
      // Detail that shrinking turns into a flat grey.
      case .linear: [call, "checkerboard(1, #aaa, black) | " + call]
      // A curve after the filter shows any harsh detail that the descriptor does not own up to.
      case .fullSize, .harsh: [call + " | color_clamp | gamma(0.8)"]
      }
    for text in texts {
      guard let (preview, truth) = try pictures(of: text), preview.fingerprint != truth.fingerprint else {
        continue
      }
      let distance = try distance(truth, preview)
      #expect(distance < Self.tolerance, "\(text)")
    }
  }

  @Test func falseClaimsWouldBeSeen() throws {
    let input = try Self.photograph.get().graph
    let (edges, gamma) = (try Filter(named: "edges").signature, try Filter(named: "gamma").signature)
    let small = try edges.apply(to: input.scaled(by: Self.scale), arguments: [0: 8], pixelScale: Self.scale)
    #expect(
      try distance(small, edges.apply(to: input, arguments: [0: 8]).shrunkAsSaved(by: Self.scale))
        > Self.tolerance)
    let screen = try Filter(named: "dot_screen").signature.apply(to: input, arguments: [0: 2])
    let curved = try gamma.apply(to: screen.scaled(by: Self.scale), arguments: [0: 0.8])
    #expect(
      try distance(curved, gamma.apply(to: screen, arguments: [0: 0.8]).shrunkAsSaved(by: Self.scale))
        > Self.tolerance)
  }
}
