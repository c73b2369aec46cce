/// A part of a frame, as positions in a palette.
package struct IndexedPatch {
  /// From the top left. It is never empty.
  package let area: PixelRect
  package internal(set) var indices: [UInt8]
  package let colors: [ColorPalette.Color]

  /// Whether the first colour lets what is beneath it show.
  package var hasTransparentColor: Bool { colors[0].w == 0 }
  package var hasTransparentPixel: Bool { hasTransparentColor && indices.contains(0) }

  /// The patch over another area, with the first colour wherever it has no pixel of its own.
  package func framed(by frame: PixelRect) -> IndexedPatch {
    guard frame != area else { return self }
    var framed = [UInt8](repeating: 0, count: frame.area)
    let part = area.intersection(frame)
    for y in part.rows {
      let from = (y - area.minY) * area.width + part.minX - area.minX
      let to = (y - frame.minY) * frame.width + part.minX - frame.minX
      framed.replaceSubrange(to..<to + part.width, with: indices[from..<from + part.width])
    }
    return IndexedPatch(area: frame, indices: framed, colors: colors)
  }
}

extension PixelRect {
  /// What a frame that changes nothing stores, since no format allows an empty one.
  package static let firstPixel = PixelRect(x: 0, y: 0, width: 1, height: 1)
}
