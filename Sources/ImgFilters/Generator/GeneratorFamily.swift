extension FilterDescriptor {
  static let generators: [FilterDescriptor] =
    [load, solid, checkerboard, stripes, noise, whiteNoise, star, sunbeams, halo, rectangle]
    + coreImageRectangles + [ellipse, polygon, line, stack, grid]
}
