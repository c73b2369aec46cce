/// What a node knows about being computed on another grid. Only one that is made of drawings and plain colours, by
/// steps that have no scale of their own, can be: moving, turning, cropping, and changing each pixel by itself.
struct Redrawing: Sendable {
  /// Redrawing recurses, and visits a shared node once for each use.
  private static let costLimit: Int = 400

  /// The nodes that redrawing visits.
  private(set) var cost: Int
  /// False for a plain colour.
  private(set) var hasDrawing: Bool
  /// That of its first drawing, turned as the node is.
  private(set) var exactSize: SIMD2<Double>?
  /// For a step that knows how to repeat itself on another grid.
  private(set) var remake: (@Sendable (SamplingGrid) -> Node?)?

  init?(_ operation: Node.Operation, inputs: [Node]) {
    (cost, hasDrawing) = (1, false)
    for input in inputs {
      guard let other = input.redrawing, cost + other.cost <= Self.costLimit else { return nil }
      (cost, hasDrawing) = (cost + other.cost, hasDrawing || other.hasDrawing)
      exactSize = exactSize ?? other.exactSize
    }
    switch operation {
    case .source(let source):
      guard let drawing = source.rows.drawing else { return nil }
      (hasDrawing, exactSize) = (true, drawing.exactSize)
    case .kernel(let kernel):
      guard kernel.isColorFunction else { return nil }
    case .orient(let orientation): exactSize = exactSize.map(orientation.swapping)
    case .translate, .extend(.transparent, _), .extend(.clamp, _): break
    default: return nil
    }
  }

  init?(after input: Redrawing, remake: @escaping @Sendable (SamplingGrid) -> Node?) {
    (cost, hasDrawing, self.remake) = (input.cost + 80, true, remake)
    if cost > Self.costLimit { return nil }
  }
}

extension Node {
  /// The node with its drawings drawn on a grid. Nil if it cannot be, or if a drawing would be too large.
  func redrawn(on grid: SamplingGrid) -> Node? {
    guard let redrawing else { return nil }
    if let remake = redrawing.remake { return remake(grid) }
    switch operation {
    case .source(let source):
      return source.redrawn(on: grid, layout: layout)
    case .kernel:
      let redrawn = inputs.compactMap { $0.redrawn(on: grid) }
      return redrawn.count == inputs.count ? Node(operation, inputs: redrawn, layout: layout) : nil
    case .translate(let x, let y):
      return inputs[0].redrawn(
        on: SamplingGrid(rect: grid.rect, step: grid.step, origin: grid.origin - [Double(x), Double(y)]))
    case .orient(let orientation):
      return inputs[0].redrawn(on: grid.undoing(orientation))?.followed(by: operation)
    case .extend(let mode, let bounds):
      // Stretching by under a pixel keeps the border on whole pixels, where it leaves no translucent seam.
      let pixels = grid.pixels(showing: bounds)
      guard !pixels.isEmpty else { return nil }
      var inner = bounds.isInfinite || pixels.isInfinite ? grid : SamplingGrid(rect: pixels, showing: bounds)
      inner.rect = EdgeMode.clamp.region(for: grid.rect, bounds: pixels)
      return inputs[0].redrawn(on: inner).map {
        Node(.extend(mode, bounds: inner.rect), inputs: [$0], layout: layout)
      }
    default:
      return nil
    }
  }
}

extension Source {
  fileprivate func redrawn(on grid: SamplingGrid, layout: ChannelLayout) -> Node? {
    let rect = grid.rect
    let part = PicturePart(
      width: rect.width, height: rect.height, origin: grid.origin + rect.corner * grid.step - extent.corner,
      pixelSize: grid.step)
    guard let rows = rows.drawing?.draw(part) else { return nil }
    let node = Node(.source(Source(rows: rows, tables: tables)), inputs: [], layout: layout)
    return rect.minX == 0 && rect.maxY == 0 ? node : node.followed(by: .translate(x: rect.minX, y: rect.maxY))
  }
}
