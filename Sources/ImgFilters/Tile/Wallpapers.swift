import ImgGraph

extension FilterDescriptor {
  /// Patterns that fill the plane with one small part of the picture, which lies up and right from the centre.
  static let wallpapers: [FilterDescriptor] = [
    slantedWallpaper(
      "translated_tile", "CIFourfoldTranslatedTile", "Translated tiles", corner: 90,
      summary: "Repeats a four-sided part of the picture side by side.", hasSeams: true
    ) { cell, slant in slant.point(at: fract(cell)) },
    slantedWallpaper(
      "mirror_tile", "CIFourfoldReflectedTile", "Fourfold reflected tiles", corner: 90,
      summary: "Repeats a four-sided part of the picture, mirrored at every side."
    ) { cell, slant in slant.point(at: cell.withinMirroredSquare) },
    slantedWallpaper(
      "parallelogram_tile", "CIParallelogramTile", "Parallelogram tiles", corner: 60,
      summary: "Skews a square of the picture into a parallelogram, and mirrors that at every side."
    ) { cell, _ in cell.withinMirroredSquare },
    wallpaper(
      "rotated_tile", "CIFourfoldRotatedTile", "Fourfold rotated tiles", group: "p4",
      summary: "Repeats a square of the picture in quarter turns.", seams: { $0.components }
    ) { (mod($0 + 1, 2) - 1).folded(intoWedge: .pi / 2, mirrored: false) },
    wallpaper(
      "glide_tile", "CIGlideReflectedTile", "Glide reflected tiles", group: "pg",
      summary: "Repeats a square of the picture, upside down in every other column.",
      seams: { $0.components },
      inCoreImage: { Point($0.x.reflected(within: 1), mod($0.y + floor($0.x), 2)) }
    ) { fract(Point($0.x, select(mod($0.x, 2) .< 1, $0.y, -$0.y))) },
    wallpaper(
      "eightfold_tile", "CIEightfoldReflectedTile", "Eightfold reflected tiles", group: "p4m",
      summary: "Mirrors half a square of the picture eight times round each point of a grid.",
      inCoreImage: { ($0 * 2).withinMirroredHalfSquare * 0.5 }
    ) { $0.withinMirroredHalfSquare },
    wallpaper(
      "triangle_tile", "CITriangleTile", "Triangle tiles", group: "cm",
      summary: "Repeats a triangle of the picture, upside down in the gaps.",
      seams: { Array($0.triangleLines[1...]) }, inCoreImage: { $0.withinCoreImageTriangle }
    ) { point in
      let row = point.y * Scalar(1 / Point.triangleHeight)
      let rise = fract(row)
      let across = fract(point.x - floor(row) * 0.5)
      let isUpright = abs(across - 0.5) * 2 .<= 1 - rise
      let inside = select(isUpright, Point(across, rise), Point(fract(across + 0.5), 1 - rise))
      return inside * Point([1, Point.triangleHeight])
    },
    wallpaper(
      "sixfold_tile", "CISixfoldReflectedTile", "Sixfold reflected tiles", group: "p3m1",
      summary: "Mirrors a triangle of the picture six times round the middle of each hexagon.",
      inCoreImage: { $0.withinCoreImageTriangle }
    ) { $0.withinHexagon.folded(intoWedge: .pi / 3, mirrored: true) },
    wallpaper(
      "sixfold_rotated_tile", "CISixfoldRotatedTile", "Sixfold rotated tiles", group: "p6",
      summary: "Turns a triangle of the picture six times round the middle of each hexagon.",
      seams: { $0.triangleLines },
      inCoreImage: {
        $0.withinUnitHexagon.rotated(by: Scalar(Double.pi / 6)).folded(intoWedge: .pi / 3, mirrored: false)
          .rotated(by: Scalar(-Double.pi / 6))
      }
    ) { $0.withinHexagon.folded(intoWedge: .pi / 3, mirrored: false) },
    wallpaper(
      "twelvefold_tile", "CITwelvefoldReflectedTile", "Twelvefold reflected tiles", group: "p6m",
      summary: "Mirrors a thin triangle of the picture twelve times round the middle of each hexagon.",
      inCoreImage: { $0.withinUnitHexagon.folded(intoWedge: .pi / 6, mirrored: true) }
    ) { $0.withinHexagon.folded(intoWedge: .pi / 6, mirrored: true) },
  ]

  private static let tileWidth = Parameter.tileWidth(percent: 25)
  private static let tileCorner = Parameter.center("A corner of the part that is repeated.")

  /// - Parameter inCoreImage: Core Image's fold, if it is another.
  private static func wallpaper(
    _ name: String, _ coreImageName: String, _ displayName: String, group: String, summary: String,
    seams: @escaping @Sendable (Point) -> [Scalar] = { _ in [] },
    inCoreImage: (@Sendable (Point) -> Point)? = nil,
    fold: @escaping @Sendable (Point) -> Point
  ) -> FilterDescriptor {
    FilterDescriptor(
      name, coreImage: coreImageName, displayName: displayName, summary: summary,
      details: "The pattern has the symmetry of the wallpaper group \(group)."
        + (inCoreImage == nil ? "" : " `\(coreImageName)` repeats another part of the picture."),
      example: "\(name)(30%)",
      parameters: [tileWidth, Parameter.patternAngle, tileCorner]
    ) { image, call in
      let grid = grid(of: call)
      if let inCoreImage, call.spelling == .coreImage {
        return image.warped(
          extent: call.window, edges: call.patternEdges,
          from: grid.position(of: inCoreImage(grid.current), reach: 2))
      }
      return image.warped(
        extent: call.window, edges: call.patternEdges, from: grid.position(of: fold(grid.current), reach: 1)
      )
      .withSmoothSeams(at: seams(grid.current))
    }
  }

  /// - Parameter fold: From a position counted in cells along the two sides, the point of the grid to read.
  private static func slantedWallpaper(
    _ name: String, _ coreImageName: String, _ displayName: String, corner degrees: Double, summary: String,
    hasSeams: Bool = false,
    fold: @escaping @Sendable (Point, Slant) -> Point
  ) -> FilterDescriptor {
    let corner = Parameter.angle(
      "corner", "The angle between a tile's sides.", default: .number(degrees, .none), slider: 10...170,
      key: "inputAcuteAngle")
    return FilterDescriptor(
      name, coreImage: coreImageName, displayName: displayName, summary: summary,
      example: "\(name)(30%, corner: 70)",
      parameters: [tileWidth, Parameter.patternAngle, corner, tileCorner]
    ) { image, call in
      // The corner opens upwards in both spellings.
      let (grid, slant) = (grid(of: call), Slant(call.spelling == .native ? call[corner] : -call[corner]))
      return image.warpedSmoothly(extent: call.window, edges: call.patternEdges, shrinkage: slant.shrinkage) {
        _ in
        grid.position(of: fold(slant.cell(at: grid.current), slant), reach: 2)
      }.withSmoothSeams(at: hasSeams ? slant.cell(at: grid.current).components : [])
    }
  }

  private static func grid(of call: Call) -> TileGrid {
    TileGrid(center: call[tileCorner], angle: call[Parameter.patternAngle], side: call[tileWidth])
  }
}

/// Axes of which the second leans.
private struct Slant {
  private let side: SIMD2<Double>

  init(_ angle: Double) {
    let heading = SIMD2.heading(angle)
    // Sides in line with each other would leave a tile no area.
    side = [heading.x, abs(heading.y) < 0.01 ? 0.01 : heading.y]
  }

  /// The most that mirroring in these axes shrinks.
  var shrinkage: Double { (1 + abs(side.x)) / abs(side.y) }

  func cell(at point: Point) -> Point {
    Point(point.x - point.y * Scalar(side.x / side.y), point.y * Scalar(1 / side.y))
  }

  func point(at cell: Point) -> Point { Point(cell.x, 0) + Point(side) * cell.y }
}
