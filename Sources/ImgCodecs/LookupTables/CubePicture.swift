import ImgPixels

/// A picture of n^3 by n^3 pixels that holds a cube of side n^2. Its values are taken as stored.
///
/// A HALD image lists the cube row by row. The other layout in use has n by n tiles, one for each level of blue.
struct CubePicture {
  private let level: Int
  private let values: [Float]

  init(_ source: any RowSource) throws {
    let raster = source.raster
    guard raster.width == raster.height, let level = (2...16).first(where: { $0 * $0 * $0 == raster.width })
    else {
      let cause = "a HALD image is square, with a side such as 64, 512 or 1728 (the cube of 2 to 16)"
      throw FileProblem.invalidLookupTable(
        line: nil, cause: "\(cause), but this is \(raster.width) x \(raster.height)")
    }
    let (reader, row) = (try source.makeReader(), try ByteBuffer(count: raster.bytesPerRow))
    func sample(_ index: Int) -> Float {
      switch raster.sampleType {
      case .uint8: Float(row.start[index]) / 255
      case .uint16: Float(row.bytes.load(fromByteOffset: 2 * index, as: UInt16.self)) / 65_535
      case .float32: row.bytes.load(fromByteOffset: 4 * index, as: Float.self)
      }
    }
    var values: [Float] = []
    values.reserveCapacity(3 * raster.width * raster.height)
    for _ in 0..<raster.height {
      try reader.readRows(1, into: row.start)
      for pixel in 0..<raster.width {
        for channel in 0..<3 {
          values.append(sample(pixel * raster.layout.count + (raster.layout.isGray ? 0 : channel)))
        }
      }
    }
    try reader.finish()
    guard values.allSatisfy(\.isFinite) else {
      throw FileProblem.invalidLookupTable(line: nil, cause: "some of its values are not finite")
    }
    self.level = level
    self.values = values
  }

  /// Nothing in a file names its layout, but the wrong one tears the cube apart. In doubt it is a HALD image.
  var cube: ColorLookupTable.Samples {
    let side = level * level
    guard 2 * roughness(tiledPixel) < roughness(haldPixel) else { return .init(size: side, values: values) }
    var ordered: [Float] = []
    ordered.reserveCapacity(values.count)
    for blue in 0..<side {
      for green in 0..<side { ordered += values[(3 * tiledPixel(green, blue))...].prefix(3 * side) }
    }
    return .init(size: side, values: ordered)
  }

  // In both layouts, red runs along a row. These give the pixel where it starts.
  private func haldPixel(_ green: Int, _ blue: Int) -> Int { (blue * level * level + green) * level * level }
  private func tiledPixel(_ green: Int, _ blue: Int) -> Int {
    let side = level * level
    return ((blue / level * side + green) * level + blue % level) * side
  }

  /// The sum of the squared differences between neighbours in green and in blue, at a few levels of red.
  private func roughness(_ pixel: (_ green: Int, _ blue: Int) -> Int) -> Double {
    let side = level * level
    var sum = 0.0
    func add(_ first: Int, _ second: Int) {
      for red in stride(from: 0, to: side, by: max(1, side / 4)) {
        for index in 3 * red..<3 * red + 3 {
          let difference = Double(values[3 * first + index]) - Double(values[3 * second + index])
          sum += difference * difference
        }
      }
    }
    for level in 0..<side {
      for step in 1..<side {
        add(pixel(step, level), pixel(step - 1, level))
        add(pixel(level, step), pixel(level, step - 1))
      }
    }
    return sum
  }
}
