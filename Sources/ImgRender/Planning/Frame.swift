/// The nodes that one tile program will compute, while the planner gathers them. All share one set of coordinates.
final class Frame {
  /// How a node takes part.
  enum Member {
    case computed(Node, region: PixelRect, nested: [Int: Frame])
    case loaded(TileStore)
    case unpacked(Node, Source, SourceStore)
  }

  /// A typical tile of its store or output.
  let tile: PixelRect
  /// The share of its store or output that one tile is.
  let tileShare: Double
  /// The area of that store or output.
  let stageArea: Int
  /// How many frames it is nested in.
  let depth: Int
  /// Whether a warp asks for its pixels, so that its region is only a bound on what is read.
  let isSparse: Bool
  /// Whether its columns become the rows of its store or output.
  let isTurned: Bool
  /// Each before those it reads, so the first gives the result.
  var members: [Member] = []

  init(region: PixelRect, tile: PixelRect) {
    self.tile = tile
    tileShare = Double(tile.area) / Double(max(region.area, 1))
    stageArea = region.area
    depth = 0
    (isSparse, isTurned) = (false, false)
  }

  init(inside parent: Frame, isSparse: Bool, isTurned: Bool) {
    tile = parent.tile
    tileShare = parent.tileShare
    stageArea = parent.stageArea
    depth = parent.depth + 1
    self.isSparse = isSparse || parent.isSparse
    self.isTurned = isTurned != parent.isTurned
  }
}

/// What one frame wants of a node.
struct Use {
  let frame: Frame
  /// Over the whole render.
  var region: PixelRect
  /// For one typical tile.
  var probe: PixelRect

  /// How many times over the frame would compute the node's pixels. Infinite if that is not known.
  var overdraw: Double {
    probe.isEmpty ? .infinity : Double(probe.area) / Double(region.area) / frame.tileShare
  }
}

extension PixelRect {
  /// The part in its middle that has at most this size.
  func middle(width: Int, height: Int) -> PixelRect {
    let size = (width: min(width, self.width), height: min(height, self.height))
    return PixelRect(
      x: minX + (self.width - size.width) / 2, y: minY + (self.height - size.height) / 2, width: size.width,
      height: size.height)
  }
}
