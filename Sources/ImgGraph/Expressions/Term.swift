@_exported import ImgPixels

/// One node of a per-pixel expression, as a filter wrote it.
final class Term: @unchecked Sendable {
  enum Kind {
    case constant(Float)
    case x, y
    /// A channel of an image, from 0 for red to 3 for alpha, some whole pixels away.
    case read(ImageRead, channel: Int)
    /// A plane of a node, where that is known to be defined.
    case plane(Node, Int, offsetX: Int, offsetY: Int)
    case operation(Operator)
    case lookup(LookupTable)
  }

  let kind: Kind
  /// Changed only while the term is being destroyed.
  private(set) var operands: [Term]

  init(_ kind: Kind, _ operands: [Term] = []) {
    self.kind = kind
    self.operands = operands
  }

  // Releasing a long chain link by link would overflow the stack.
  deinit {
    var pending = operands
    operands = []
    while var term = pending.popLast() {
      guard isKnownUniquelyReferenced(&term) else { continue }
      pending += term.operands
      term.operands = []
    }
  }
}

/// One pixel of an image in one form. Its channels share it, so that it is converted once.
final class ImageRead: Sendable {
  let image: ImageGraph
  let form: PixelForm
  let offsetX: Int
  let offsetY: Int

  init(image: ImageGraph, form: PixelForm, offsetX: Int, offsetY: Int) {
    self.image = image
    self.form = form
    self.offsetX = offsetX
    self.offsetY = offsetY
  }
}
