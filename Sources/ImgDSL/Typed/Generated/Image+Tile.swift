// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Fills the frame with copies of the picture.
  ///
  /// - Parameters:
  ///   - scale: The size of each copy beside the picture's.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - mirror: Whether each copy mirrors its neighbours.
  ///   - center: Where the middle of one copy goes.
  public func tile(
    _ scale: Double = 33.3 / 100,
    angle: Double = 0,
    mirror: Bool = false,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("tile", [.number(scale), .number(angle), .boolean(mirror), center.parameterValue])
  }

  /// Lays copies of the picture on a plane seen in perspective.
  ///
  /// Beyond the plane's horizon the result is transparent.
  ///
  /// - Parameters:
  ///   - topLeft: Where the top left corner of one copy goes.
  ///   - topRight: Where the top right corner of one copy goes.
  ///   - bottomRight: Where the bottom right corner of one copy goes.
  ///   - bottomLeft: Where the bottom left corner of one copy goes.
  public func perspectiveTile(
    topLeft: Position = [.percent(38), .percent(35)],
    topRight: Position = [.percent(62), .percent(35)],
    bottomRight: Position = [.percent(70), .percent(70)],
    bottomLeft: Position = [.percent(30), .percent(70)]
  ) throws(ImageError) -> Image {
    try applying("perspective_tile", [topLeft.parameterValue, topRight.parameterValue, bottomRight.parameterValue, bottomLeft.parameterValue])
  }

  /// Keeps a rectangle, and repeats its edge pixels without end.
  ///
  /// - Parameters:
  ///   - area: The part to keep.
  public func clampEdges(
    _ area: Area = [.percent(20), .percent(20), .percent(60), .percent(60)]
  ) throws(ImageError) -> Image {
    try applying("clamp_edges", [area.parameterValue])
  }

  /// Transforms the picture by a matrix, and repeats its edge pixels without end.
  ///
  /// The matrix is that of `transform`.
  ///
  /// - Parameters:
  ///   - matrix: `[a, b, c, d, tx, ty]`, which takes (x, y) to (a x + c y + tx, b x + d y + ty).
  public func affineClamp(
    _ matrix: [Double] = [0.8, 0.1, 0.2, 0.8, 0, 0]
  ) throws(ImageError) -> Image {
    try applying("affine_clamp", [.numbers(matrix)])
  }

  /// Mirrors a wedge of the picture round a point.
  ///
  /// The wedge opens anticlockwise from `angle`, by half a turn over `count`.
  ///
  /// - Parameters:
  ///   - count: How many times the wedge and its mirror image repeat.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: The centre of the effect.
  public func kaleidoscope(
    _ count: Int = 6,
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("kaleidoscope", [.integer(count), .number(angle), center.parameterValue])
  }

  /// Looks at the picture down a tube of three mirrors.
  ///
  /// - Parameters:
  ///   - size: The side of the triangle.
  ///   - angle: How far the mirrors turn. In degrees, clockwise.
  ///   - decay: The share of the light that each reflection keeps.
  ///   - center: The middle of the triangle.
  public func triangleKaleidoscope(
    _ size: any LengthConvertible = .percent(45),
    angle: Double = 0,
    decay: Double = 0.85,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("triangle_kaleidoscope", [size.parameterValue, .number(angle), .number(decay), center.parameterValue])
  }

  /// Shows the picture through a wall of glass blocks.
  ///
  /// `CIOpTile` keeps the picture's scale within each tile, and moves on by `width / scale` from one to the
  /// next.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - scale: How many times its own width each tile shows.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A point where four tiles meet.
  public func opTile(
    _ width: any LengthConvertible = .percent(12),
    scale: Double = 2.8,
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("op_tile", [width.parameterValue, .number(scale), .number(angle), center.parameterValue])
  }

  /// Repeats a four-sided part of the picture side by side.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - corner: The angle between a tile's sides. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func translatedTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    corner: Double = 90,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("translated_tile", [width.parameterValue, .number(angle), .number(corner), center.parameterValue])
  }

  /// Repeats a four-sided part of the picture, mirrored at every side.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - corner: The angle between a tile's sides. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func mirrorTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    corner: Double = 90,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("mirror_tile", [width.parameterValue, .number(angle), .number(corner), center.parameterValue])
  }

  /// Skews a square of the picture into a parallelogram, and mirrors that at every side.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - corner: The angle between a tile's sides. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func parallelogramTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    corner: Double = 60,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("parallelogram_tile", [width.parameterValue, .number(angle), .number(corner), center.parameterValue])
  }

  /// Repeats a square of the picture in quarter turns.
  ///
  /// The pattern has the symmetry of the wallpaper group p4.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func rotatedTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("rotated_tile", [width.parameterValue, .number(angle), center.parameterValue])
  }

  /// Repeats a square of the picture, upside down in every other column.
  ///
  /// The pattern has the symmetry of the wallpaper group pg. `CIGlideReflectedTile` repeats another part of
  /// the picture.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func glideTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("glide_tile", [width.parameterValue, .number(angle), center.parameterValue])
  }

  /// Mirrors half a square of the picture eight times round each point of a grid.
  ///
  /// The pattern has the symmetry of the wallpaper group p4m. `CIEightfoldReflectedTile` repeats another part
  /// of the picture.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func eightfoldTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("eightfold_tile", [width.parameterValue, .number(angle), center.parameterValue])
  }

  /// Repeats a triangle of the picture, upside down in the gaps.
  ///
  /// The pattern has the symmetry of the wallpaper group cm. `CITriangleTile` repeats another part of the
  /// picture.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func triangleTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("triangle_tile", [width.parameterValue, .number(angle), center.parameterValue])
  }

  /// Mirrors a triangle of the picture six times round the middle of each hexagon.
  ///
  /// The pattern has the symmetry of the wallpaper group p3m1. `CISixfoldReflectedTile` repeats another part
  /// of the picture.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func sixfoldTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("sixfold_tile", [width.parameterValue, .number(angle), center.parameterValue])
  }

  /// Turns a triangle of the picture six times round the middle of each hexagon.
  ///
  /// The pattern has the symmetry of the wallpaper group p6. `CISixfoldRotatedTile` repeats another part of
  /// the picture.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func sixfoldRotatedTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("sixfold_rotated_tile", [width.parameterValue, .number(angle), center.parameterValue])
  }

  /// Mirrors a thin triangle of the picture twelve times round the middle of each hexagon.
  ///
  /// The pattern has the symmetry of the wallpaper group p6m. `CITwelvefoldReflectedTile` repeats another
  /// part of the picture.
  ///
  /// - Parameters:
  ///   - width: The side of a tile.
  ///   - angle: How far the pattern turns. In degrees, clockwise.
  ///   - center: A corner of the part that is repeated.
  public func twelvefoldTile(
    _ width: any LengthConvertible = .percent(25),
    angle: Double = 0,
    center: Position = [.percent(50), .percent(50)]
  ) throws(ImageError) -> Image {
    try applying("twelvefold_tile", [width.parameterValue, .number(angle), center.parameterValue])
  }
}
