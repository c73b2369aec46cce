extension ImageGraph {
  /// The part of the image inside `rect`.
  package func cropped(to rect: PixelRect) -> ImageGraph {
    rect.contains(extent) ? self : rearranged(extent: extent.intersection(rect)) { $0 }
  }

  /// The image with exactly this extent: cropped, or padded with transparency.
  package func framed(by rect: PixelRect) -> ImageGraph {
    (extent.contains(rect) ? self : extended(.transparent)).cropped(to: rect)
  }

  /// The image moved right and down.
  package func translated(x: Int, y: Int) -> ImageGraph {
    let range = -PixelRect.limit...PixelRect.limit
    let (x, y) = (x.clamped(to: range), y.clamped(to: range))
    guard x != 0 || y != 0 else { return self }
    return rearranged(extent: extent.offset(x: x, y: y)) { node in
      guard case .translate(let earlierX, let earlierY) = node.operation else {
        return node.followed(by: .translate(x: x, y: y))
      }
      let isBack = earlierX == -x && earlierY == -y
      return isBack
        ? node.inputs[0] : node.inputs[0].followed(by: .translate(x: earlierX + x, y: earlierY + y))
    }
  }

  /// The image with its bottom left corner at the origin, like a file's. An infinite one stays where it is.
  package func movedToOrigin() -> ImageGraph {
    extent.isInfinite ? self : translated(x: -extent.minX, y: -extent.maxY)
  }

  /// The image turned or mirrored exactly, about the origin.
  package func oriented(_ orientation: Orientation) -> ImageGraph {
    guard orientation != .upright else { return self }
    return rearranged(extent: orientation.applied(to: extent)) { $0.followed(by: .orient(orientation)) }
  }

  /// Whether its rows are the columns of the stored rows with this name: on every way from those to this image,
  /// the axes are swapped an odd number of times. Nil if the ways disagree, or if there is none.
  package func isTransposed(fromSourceNamed name: String) -> Bool? {
    var ways: [Fingerprint: Set<Bool>] = [:]
    for node in Node.sorted([node]) {
      var own = Set(node.inputs.flatMap { ways[$0.fingerprint] ?? [] })
      switch node.operation {
      case .source(let source) where source.rows.name == name: own = [false]
      case .orient(let orientation) where orientation.swapsAxes: own = Set(own.map(!))
      default: break
      }
      ways[node.fingerprint] = own
    }
    return ways[node.fingerprint].flatMap { $0.count == 1 ? $0.first : nil }
  }

  /// The image continued without end.
  package func extended(_ mode: EdgeMode) -> ImageGraph {
    if extent == .infinite { return self }
    if extent.isEmpty { return ImageGraph(extent: .infinite, premultiplied: .clear) }
    return rearranged(extent: .infinite) { node in
      let layout = ChannelLayout(
        isGray: node.layout.isGray, hasAlpha: node.layout.hasAlpha || mode == .transparent)
      return Node(.extend(mode, bounds: extent), inputs: [node], layout: layout)
    }
  }
}
