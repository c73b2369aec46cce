import ImgFilters
import ReferenceEvaluator

/// A pixel of a filter's result, worked out from its formula and never copied from its output.
///
/// Arguments and positions are in the spelling's own terms: y runs down natively, and up in Core Image.
struct KnownValue: Sendable {
  static let all: [KnownValue] = [
    adjustments, colorEffects, composites, blurs, stylizers, screens, distortions, tiles, geometry,
    transitions,
    generators, reductions,
  ].flatMap { $0 }

  let name: String
  let arguments: [String: Argument]
  let input: ImageGraph
  let position: SIMD2<Int>
  /// Red, green, blue and alpha, as far as they are given.
  let channels: [Double]
  let form: PixelForm
  let tolerance: Double
  /// The left, bottom, width and height of the result, with y up.
  let extent: [Int]?

  init(
    _ name: String, _ arguments: [String: Argument] = [:], on input: ImageGraph = .amber,
    at position: SIMD2<Int> = .zero, is channels: [Double], as form: PixelForm = .premultiplied,
    within tolerance: Double = 0.001, extent: [Int]? = nil
  ) {
    self.name = name
    self.arguments = arguments
    self.input = input
    self.position = position
    self.channels = channels
    self.form = form
    self.tolerance = tolerance
    self.extent = extent
  }

  /// The pixel at one offset from the middle of a chart shows what was at another. `inputCenter` is that middle.
  init(
    _ name: String, _ arguments: [String: Argument], at offset: SIMD2<Int>, reads source: SIMD2<Double>,
    within tolerance: Double = 0.05, extent: [Int]? = nil
  ) {
    let signature = Catalogue.signature(named: name)
    var arguments = arguments
    if signature?.index(ofLabel: "inputCenter") != nil { arguments["inputCenter"] = [50.5, 50.5] }
    self.init(
      name, arguments, on: signature?.spelling == .native ? .chart : .upwardChart, at: offset &+ 50,
      is: [source.x + 50.5, source.y + 50.5], within: tolerance, extent: extent)
  }
}
