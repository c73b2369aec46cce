import ImgGraph

extension ImageGraph {
  /// Antialiases the lines along which a warp jumps: those where one of the `phases` is a whole number.
  ///
  /// A pixel that a line passes through takes that share of the colour of its neighbour on the other side.
  func withSmoothSeams(at phases: [Scalar]) -> ImageGraph {
    phases.reduce(self) { image, phase in
      let field = PositionField(Point(phase, 0), over: extent)
      let slope = Point(field.slope(x: 1, y: 0).x, field.slope(x: 0, y: 1).x)
      let toSeam = round(field.position().x) - field.position().x
      let share = clamp(0.5 - abs(toSeam) / max(max(abs(slope.x), abs(slope.y)), 1e-12), 0, 0.5)

      let around = image.extended(.clamp)
      func neighbor(x: Int, y: Int, slope: Scalar) -> Pixel {
        select(
          slope * toSeam .> 0, around.pixel(as: .premultiplied, x: x, y: y),
          around.pixel(as: .premultiplied, x: -x, y: -y))
      }
      let across = select(
        abs(slope.x) .> abs(slope.y), neighbor(x: 1, y: 0, slope: slope.x),
        neighbor(x: 0, y: 1, slope: slope.y))
      return ImageGraph(extent: extent, premultiplied: mix(image.premultiplied, across, share))
    }
  }
}
