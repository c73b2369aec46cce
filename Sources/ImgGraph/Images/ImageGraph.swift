/// What the numbers of a pixel mean. All have sRGB primaries.
package enum PixelForm: Sendable {
  /// Linear light times alpha: for anything that mixes pixels.
  case premultiplied
  /// Linear light with straight alpha.
  case linear
  /// sRGB-encoded with straight alpha.
  case encoded
}

/// A picture that has not been computed: a node, the form of its values, and the rectangle outside which it is
/// transparent.
///
/// An image stays in the form that made it until something needs another, so a run of steps on encoded values
/// converts once.
package struct ImageGraph: Sendable {
  package static let empty = ImageGraph(extent: .empty, premultiplied: .clear)

  package let node: Node
  package let form: PixelForm
  package let extent: PixelRect

  /// The same pixels as their file stores them, kept while only their positions change. Writing them back
  /// is then exact and free.
  var stored: (node: Node, colorSpace: ColorSpace)?

  /// Set on an image that comes straight from a decoder.
  var redecoder: Redecoder?

  /// What entered the step that made this image. A caching context keeps it, so that the step can change cheaply.
  package private(set) var stepInput: Node?

  /// Whether a warp of this image copies whole pixels, whatever interpolation it asks for. Moving pixels keeps it.
  package var samplesNearest: Bool = false

  /// Set on a picture from a file. The evaluator hands it on from step to step. It changes no pixel.
  package var file: FileFacts?

  init(node: Node, form: PixelForm, extent: PixelRect) {
    self.node = node
    self.form = form
    self.extent = extent.isEmpty ? .empty : extent
  }

  /// Whether its pixels are a file's, at most moved.
  package var isAsStored: Bool { stored != nil }

  /// The channels that the image needs inside its extent.
  package var layout: ChannelLayout { node.layout }

  /// Equal for images with the same pixels, made in the same way.
  package var fingerprint: Fingerprint {
    var fingerprint = node.fingerprint
    fingerprint.combine(extent)
    fingerprint.combine(form == .premultiplied ? 0 : (form == .linear ? 1 : 2))
    return fingerprint
  }

  /// The same image, remembered as one step on from `input`.
  package func marked(asStepFrom input: ImageGraph) -> ImageGraph {
    var marked = self
    marked.stepInput = input.node
    return marked
  }

  /// The same image with its node in the given form.
  package func converted(to target: PixelForm) -> ImageGraph {
    let image = nearest(to: target)
    return image.form == target
      ? image : ImageGraph(extent: extent, pixel: image.pixel(as: target), form: target)
  }

  /// The same image in the form from which `target` is cheapest, without adding a node.
  func nearest(to target: PixelForm) -> ImageGraph {
    if target == .encoded, let stored, stored.colorSpace == .sRGB {
      return ImageGraph(node: stored.node, form: .encoded, extent: extent)
    }
    guard form != .encoded, target != .encoded, !layout.hasAlpha else { return self }
    return ImageGraph(node: node, form: target, extent: extent)
  }

  /// Applies an operation that only moves pixels.
  func rearranged(extent: PixelRect, by transform: (Node) -> Node) -> ImageGraph {
    var image = ImageGraph(node: transform(node), form: form, extent: extent)
    image.stored = stored.map { (transform($0.node), $0.colorSpace) }
    image.samplesNearest = samplesNearest
    return image
  }
}
