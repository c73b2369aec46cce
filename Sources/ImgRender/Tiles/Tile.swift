/// Planes, and the memory behind them. Once written they do not change, so views of them can be shared.
struct Tile: @unchecked Sendable {
  let planes: Planes
  let buffer: Buffer

  func cropped(to rect: PixelRect) -> Tile { Tile(planes: planes.cropped(to: rect), buffer: buffer) }
}

extension Planes {
  /// Fills these planes from others that cover them.
  func copy(from source: Planes) {
    for plane in 0..<layout.count {
      for y in rect.rows {
        row(y, plane: plane).update(from: source.address(plane: plane, x: rect.minX, y: y), count: rect.width)
      }
    }
  }

  /// Fills these planes from `yes` where the condition is not 0, and elsewhere from `no`.
  func select(where condition: Planes, _ yes: Planes, _ no: Planes) {
    for plane in 0..<layout.count {
      for y in rect.rows {
        let (result, flags) = (row(y, plane: plane), condition.row(y, plane: 0))
        let (first, second) = (yes.row(y, plane: plane), no.row(y, plane: plane))
        for x in 0..<rect.width {
          let (a, b) = (first[x], second[x])
          result[x] = flags[x] != 0 ? a : b
        }
      }
    }
  }
}
