import ImgGraph

/// The small stand-in for each picture of an evaluation, from which a preview is made.
///
/// A step that looks alike at any scale is applied to the miniatures of its inputs. Any other picture is computed at
/// full size and shrunk, so the steps after it are quick again.
package struct Miniatures: Sendable {
  /// Lengths round to whole pixels of the miniature, so its edges may be off by this many.
  private static let slack: Double = 2

  /// Below 1.
  package let scale: Double
  /// The shrunk pictures that the work starts from, in the order in which they were needed.
  package private(set) var starts: [ImageGraph] = []
  private var computed: [Fingerprint: ImageGraph] = [:]
  private var shrunk: [Fingerprint: ImageGraph] = [:]
  private var harsh: Set<Fingerprint> = []

  package init(scale: Double) { self.scale = scale }

  /// Whether the last step that made the picture is computed small.
  package func isComputedSmall(_ image: ImageGraph) -> Bool { computed[image.fingerprint] != nil }

  package mutating func miniature(of image: ImageGraph) -> ImageGraph {
    if let known = computed[image.fingerprint] ?? shrunk[image.fingerprint] { return known }
    let small = image.scaled(by: scale)
    shrunk[image.fingerprint] = small
    starts.append(small)
    return small
  }

  /// The miniature of a picture that is to be shown.
  package mutating func preview(of image: ImageGraph) -> ImageGraph {
    isComputedSmall(image) ? miniature(of: image) : image.shrunkAsSaved(by: scale)
  }

  /// Whether a step may be applied to the miniatures of its inputs.
  package func allows(_ scaling: ScaleBehavior, on inputs: [ImageGraph]) -> Bool {
    scaling == .linear || (scaling == .smooth && !hasHarshDetail(inputs))
  }

  /// Remembers a step's result, and what the step made of the miniatures if it was applied to them.
  package mutating func record(
    _ result: ImageGraph, miniature small: ImageGraph?, scaling: ScaleBehavior, inputs: [ImageGraph]
  ) {
    let key = result.fingerprint
    guard !inputs.contains(where: { $0.fingerprint == key }) else { return }
    if scaling == .harsh || hasHarshDetail(inputs) { harsh.insert(key) }
    if let small, hasShape(small.extent, of: result.extent) { computed[key] = small }
  }

  private func hasHarshDetail(_ images: [ImageGraph]) -> Bool {
    images.contains { harsh.contains($0.fingerprint) }
  }

  private func hasShape(_ small: PixelRect, of full: PixelRect) -> Bool {
    guard !small.isEmpty, !full.isEmpty else { return false }
    let edges = [
      (small.minX, full.minX), (small.minY, full.minY), (small.maxX, full.maxX), (small.maxY, full.maxY),
    ]
    return edges.allSatisfy { small, full in
      full.magnitude == PixelRect.limit
        ? small == full : abs(Double(full) * scale - Double(small)) <= Self.slack
    }
  }
}

extension Argument {
  /// The pictures in it.
  package var images: [ImageGraph] {
    switch self {
    case .image(let image): [image]
    case .list(let items): items.flatMap(\.images)
    default: []
    }
  }

  package func mappingImages(_ transform: (ImageGraph) -> ImageGraph) -> Argument {
    switch self {
    case .image(let image): .image(transform(image))
    case .list(let items): .list(items.map { $0.mappingImages(transform) })
    default: self
    }
  }
}
