import ImgDSL
import ImgFilters
import ImgLanguage
import ImgSyntax

/// A draft evaluated again on shrunk pictures, with every length scaled to match.
///
/// Where a step or a named picture needs the full size, its full-size result is shrunk and stands in for it, so the
/// steps after it are quick again.
struct ReducedReplay {
  private static let standInName: String = "_shrunk_result"

  private let scale: Double
  private var session: RecipeSession
  /// The shrunk pictures that the work starts from.
  private(set) var starts: [ImageGraph]
  /// What entered the last step, at the size at which that step is computed.
  private(set) var lastInput: ImageGraph?

  init(input: ImageGraph, scale: Double) {
    self.scale = scale
    starts = [input.scaled(by: scale)]
    session = RecipeSession(input: starts[0])
  }

  var image: ImageGraph { session.image }

  mutating func run(_ record: Replay.Record, files: FileEnvironment) throws(RecipeError) {
    let entry = record.entry
    guard let steps = record.evaluation?.steps, entry.outputName == nil else { return }
    var text = entry.source.text
    var standIn: (name: String, image: ImageGraph)?
    if record.needsFullSize, let name = entry.valueName, let image = record.namedImage {
      (text, standIn) = ("", (name, image))
    } else if let stage = record.lastFullSizeStage, steps.indices.contains(stage) {
      let rest = Span(entry.stages[stage].span.end, entry.source.bytes.count)
      (text, standIn) = (
        Self.standInName + entry.source.text(of: rest), (Self.standInName, steps[stage].image)
      )
    }
    var overrides: [String: Override] = [:]
    if let standIn {
      let shrunk = standIn.image.scaled(by: scale)
      starts.append(shrunk)
      overrides[standIn.name] = .value(.image(shrunk))
      text = "param \(standIn.name) = input\n" + text
    }
    let environment = ShrinkingFiles(files: files, pixelScale: scale)
    let evaluation = try session.run(
      SourceFile(name: entry.source.name, text: text), overrides: overrides, imports: FileImports(),
      environment: environment)
    starts += environment.images
    guard let last = steps.last else { return }
    lastInput = record.lastFullSizeStage == steps.count - 1 ? last.input : evaluation.steps.last?.input
  }
}

/// Gives a recipe its pictures at the scale of the preview.
private final class ShrinkingFiles: FilterEnvironment {
  let pixelScale: Double
  private let files: FileEnvironment
  private(set) var images: [ImageGraph] = []

  init(files: FileEnvironment, pixelScale: Double) {
    self.files = files
    self.pixelScale = pixelScale
  }

  var maximumPixels: Int { files.maximumPixels }

  func image(at path: String) throws -> ImageGraph {
    let image = try files.image(at: path).scaled(by: pixelScale)
    images.append(image)
    return image
  }

  func lookupTable(at path: String) throws -> ColorLookupTable { try files.lookupTable(at: path) }
  func resolvedPath(_ path: String) throws -> String { try files.resolvedPath(path) }
  func pixels(of image: ImageGraph) throws -> [SIMD4<Float>]? { try files.pixels(of: image) }
}

extension ImageGraph {
  /// The picture scaled about the origin, so that Core Image's absolute positions scale with it.
  func scaled(by scale: Double) -> ImageGraph {
    guard scale != 1, !extent.isEmpty else { return self }
    func scaled(_ edge: Int) -> Int {
      edge.magnitude == PixelRect.limit ? edge : Int(saturating: Double(edge) * scale)
    }
    let (left, bottom) = (scaled(extent.minX), scaled(extent.maxY))
    let target = PixelRect(
      minX: left, minY: Swift.min(scaled(extent.minY), bottom - 1),
      maxX: Swift.max(scaled(extent.maxX), left + 1),
      maxY: bottom)
    var (source, step, origin) = (self, SIMD2(repeating: 1 / scale), SIMD2<Double>.zero)
    if let decoded = redecoded(for: SIMD2(Double(extent.width), Double(extent.height)) * scale) {
      (source, step) = (decoded.image, step / decoded.pixelSize)
      origin = decoded.corner - gridOrigin / decoded.pixelSize
    }
    return source.resampled(extent: target, step: step, origin: origin, filter: .catmullRom, edges: .clamp)
  }
}
