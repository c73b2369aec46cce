import ImgGraph

extension FilterDescriptor {
  static let lut: FilterDescriptor = {
    let path = Parameter.path("path", "A `.cube` file or a HALD image.")
    let intensity = Parameter.number(
      "intensity", "How far to go from the original towards the table's colours.", default: 1, identity: 0,
      limits: 0...100, slider: 0...1)
    return FilterDescriptor(
      "lut", displayName: "Lookup table",
      summary: "Grades the picture with a colour lookup table from a file.",
      details: """
        The table takes and gives sRGB-encoded values. Its curves, if it has any, apply first. A cube is \
        interpolated tetrahedrally, and may have up to \(ColorCube.largestSize) samples a side. Values outside the \
        table's domain take the nearest entry.
        """,
      example: #"lut("film.cube", 0.8)"#, scaling: .smooth, parameters: [path, intensity]
    ) { image, call in
      let table = try call.environment.lookupTable(at: call[path])
      for (samples, limit) in [(table.curves, LookupTable.maximumCount), (table.cube, ColorCube.largestSize)]
      {
        guard let size = samples?.size, size > limit else { continue }
        throw call.error(path, "names a table of size \(size), and the limit is \(limit)")
      }
      let file = try call.environment.resolvedPath(call[path])
      return image.mapColors(as: .encoded) { color in
        var graded = color
        if let samples = table.curves {
          let curves = call.remembered(for: "lut", file) { ColorCurves(samples: samples.values) }
          graded = curves.value(at: samples.position(of: graded))
        }
        if let samples = table.cube {
          let cube = call.remembered(for: "lut", file) {
            ColorCube(size: samples.size, values: samples.values, channelCount: 3)
          }
          graded = cube.tetrahedral(at: samples.position(of: graded)).rgb
        }
        return mix(color, graded, Scalar(call[intensity]))
      }
    }
  }()
}

extension ColorLookupTable.Samples {
  /// From 0 at the first sample to 1 at the last.
  fileprivate func position(of color: RGB) -> RGB {
    (color - RGB(domainMinimum)) * RGB(1 / (domainMaximum - domainMinimum))
  }
}
