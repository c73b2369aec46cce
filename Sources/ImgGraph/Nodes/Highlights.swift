/// What has become of the light above white that a picture's sources may hold.
package enum Highlights: Comparable, Sendable {
  /// No source has any.
  case none
  /// A step has brought them all into range.
  case compressed
  case kept
}

extension ImageGraph {
  package var highlights: Highlights { node.highlights }

  /// The same image, for a step that leaves no light above white.
  package func withHighlightsCompressed() -> ImageGraph {
    let marked = Node(node.operation, inputs: node.inputs, layout: node.layout, compressesHighlights: true)
    return ImageGraph(node: marked, form: form, extent: extent)
  }
}
