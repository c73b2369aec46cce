import ImgGraph

// Core Image's filters that take a table as data. Natively a table is a file, for `lut`.

extension FilterDescriptor {
  static let colorCube = cubeFilter(
    "CIColorCube", displayName: "Colour cube", summary: "Looks linear light up in a cube of colours.",
    space: nil)

  static let colorCubeWithColorSpace = cubeFilter(
    "CIColorCubeWithColorSpace", displayName: "Colour cube in a colour space",
    summary: "Looks colours up in a cube made for a colour space.", space: .tableSpace)

  static let colorCubesMixedWithMask: FilterDescriptor = {
    let mask = Parameter.image(
      "mask", "Black picks the first cube, and white the second.", key: "inputMaskImage")
    let cubes = ["first", "second"].enumerated().map { index, ordinal in
      Parameter.tableData("cube\(index)", "The \(ordinal) cube.", key: "inputCube\(index)Data")
    }
    let space = Parameter.tableSpace
    return FilterDescriptor(
      nil, coreImage: "CIColorCubesMixedWithMask", displayName: "Colour cubes mixed by a mask",
      summary: "Looks colours up in two cubes, and mixes the results by a mask's luminance.",
      details: cubeDetails,
      example: "CIColorCubesMixedWithMask(inputMaskImage: threshold(0.5), inputCube0Data: \(swappingCube))",
      nativeEquivalent: #"blend(lut("film.cube") | mask(threshold(0.5)))"#,
      scaling: .smooth, parameters: [mask, cubeSize, space, Parameter.extrapolate] + cubes
    ) { image, call in
      let results = try cubes.map { try call.lookUp(image, in: $0, space: call[space]) }
      let amount = clamp(call[mask].premultiplied.rgb.luminance)
      return ImageGraph(
        extent: image.extent, premultiplied: mix(results[0].premultiplied, results[1].premultiplied, amount))
    }
  }()

  static let colorCurves: FilterDescriptor = {
    let data = Parameter.tableData(
      "curves", "Red, green and blue at each of two or more evenly spaced inputs.", key: "inputCurvesData")
    let domain = Parameter.numbers(
      "domain", "The inputs at the first and the last entry.", count: 2...2, default: [0, 1],
      key: "inputCurvesDomain")
    let space = Parameter.tableSpace
    return FilterDescriptor(
      nil, coreImage: "CIColorCurves", displayName: "Colour curves",
      summary: "Looks each channel up in its own table.",
      details: "Entries are joined by straight lines. " + dataDetails,
      example:
        #"CIColorCurves(inputCurvesData: [0, 0, 0.2, 0.6, 0.5, 0.45, 1, 1, 0.8], inputColorSpace: "sRGB")"#,
      nativeEquivalent: "curves(red: [0, 0.6, 1], blue: [0.2, 0.45, 0.8])", scaling: .smooth,
      parameters: [data, domain, space]
    ) { image, call in
      let curves = try call.table(data) { table in
        let values = table.floats
        guard values.count >= 6, values.count % 3 == 0 else {
          throw call.error(
            data, "needs three numbers for each of two or more entries, but has \(values.count)")
        }
        return ColorCurves(samples: values)
      }
      guard let curves else { return image }
      let (start, span) = (call[domain][0], call[domain][1] - call[domain][0])
      guard span > 0 else { throw call.error(domain, "must run from a smaller number to a greater one") }
      return call[space].transforming(image) { color in
        Pixel(curves.value(at: (color - Scalar(start)) / Scalar(span)))
      }
    }
  }()

  fileprivate static let cubeSize = Parameter.integer(
    "size", "How many samples the cube has along each side.", default: 2, limits: 2...128,
    key: "inputCubeDimension")

  private static let swappingCube: String =
    "[0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1]"

  private static let dataDetails: String = """
    Data is a list of numbers, or little-endian 32-bit floats, as Base64 text or as the path of a `.bin` file. \
    Without data, nothing changes.
    """

  private static let cubeDetails: String = """
    A cube is premultiplied red, green, blue and alpha for each sample, with the red input varying fastest, and \
    is interpolated trilinearly. \(dataDetails) A cube in Base64 or in a file may also have one byte a number.
    """

  private static func cubeFilter(
    _ name: String, displayName: String, summary: String, space: Parameter<TableSpace>?
  ) -> FilterDescriptor {
    let data = Parameter.tableData("cube", "The cube.", key: "inputCubeData")
    let spaceArgument = space == nil ? "" : #", inputColorSpace: "sRGB""#
    return FilterDescriptor(
      nil, coreImage: name, displayName: displayName, summary: summary, details: cubeDetails,
      example: "\(name)(inputCubeData: \(swappingCube)\(spaceArgument))",
      nativeEquivalent: #"lut("film.cube")"#,
      scaling: .smooth, parameters: [cubeSize, data, Parameter.extrapolate] + (space.map { [$0] } ?? [])
    ) { image, call in
      try call.lookUp(image, in: data, space: space.map { call[$0] } ?? .linear)
    }
  }
}

extension Call {
  fileprivate func lookUp(_ image: ImageGraph, in parameter: Parameter<TableSource?>, space: TableSpace)
    throws
    -> ImageGraph
  {
    let size = self[FilterDescriptor.cubeSize]
    let count = 4 * size * size * size
    let cube = try table(parameter, size: size) { data in
      let values = data.values(expecting: count)
      guard values.count == count else {
        throw error(parameter, "needs \(count) numbers for a cube of size \(size), but has \(values.count)")
      }
      return ColorCube(size: size, values: values, channelCount: 4)
    }
    guard let cube else { return image }
    return space.transforming(image) { color in
      cube.trilinear(at: self[Parameter.extrapolate] ? color : clamp(color))
        .converted(from: .premultiplied, to: .linear)
    }
  }
}
