extension FilterDescriptor {
  static let tiles: [FilterDescriptor] =
    [
      tile, coreImageAffineTile, perspectiveTile, clampEdges, affineClamp, kaleidoscope, triangleKaleidoscope,
      opTile,
    ]
    + wallpapers
}
