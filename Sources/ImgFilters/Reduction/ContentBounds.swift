import ImgGraph

extension ImageGraph {
  /// A row of four numbers: the edges of the pixels that meet a condition, from the top left of this finite picture.
  /// If there are none, the left edge is past the right.
  func edges(ofPixelsWhere isContent: Condition) -> ImageGraph {
    ImageGraph(extent: extent, linear: Pixel(RGB(gray: isContent.indicator)))
      .reduced(by: ContentBounds(frame: extent), over: extent, as: .linear)
  }
}

/// The left, top, right and bottom of the pixels that are not 0, measured from the frame's top left.
private struct ContentBounds: Reduction {
  let frame: PixelRect

  var name: String { "content bounds" }
  var emptySummary: [Double] { [Double(frame.width), Double(frame.height), 0, 0] }
  var resultExtent: PixelRect { PixelRect(width: 4, height: 1) }
  var resultLayout: ChannelLayout { .gray }

  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint(name)
    fingerprint.combine(frame)
    return fingerprint
  }

  func add(_ block: Planes, guides: [Planes], to summary: inout [Double]) {
    for y in block.rect.rows {
      let row = UnsafeBufferPointer(start: block.row(y, plane: 0), count: block.rect.width)
      guard let first = row.firstIndex(of: 1), let last = row.lastIndex(of: 1) else { continue }
      let (left, top) = (block.rect.minX - frame.minX, y - frame.minY)
      merge([left + first, top, left + last + 1, top + 1].map(Double.init), into: &summary)
    }
  }

  func merge(_ next: [Double], into summary: inout [Double]) {
    for edge in 0..<4 {
      summary[edge] = edge < 2 ? min(summary[edge], next[edge]) : max(summary[edge], next[edge])
    }
  }

  func finish(_ summary: [Double], guides: [Planes], into result: Planes) {
    for edge in 0..<4 { result.start[edge] = Float(summary[edge]) }
  }
}
