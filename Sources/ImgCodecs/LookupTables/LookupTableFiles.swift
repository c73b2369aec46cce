import ImgPixels
import ImgSystem

extension ColorLookupTable {
  /// Reads a `.cube` file or a HALD image, whichever the content is.
  package init(path: String) throws(FileError) {
    let file = try FileError.naming(path) { try ByteSource.reading { try FileDescriptor(path: path) } }
    try self.init(descriptor: file, name: path)
  }

  package init(descriptor: FileDescriptor, name: String) throws(FileError) {
    self = try FileError.naming(name) {
      try ColorLookupTable(ByteSource(descriptor) { _ = try Self.isImage($0) }, name: name)
    }
  }

  package init(bytes: [UInt8], name: String = "table data") throws(FileError) {
    self = try FileError.naming(name) { try ColorLookupTable(ByteSource(bytes: bytes), name: name) }
  }

  private init(_ source: ByteSource, name: String) throws {
    if try Self.isImage(source.bytes(at: 0, count: FileSignature.length)) {
      try self.init(hald: ImageFile(source, name: name, options: ImageFile.Options()).source)
    } else {
      self = try CubeParser.table(from: source)
    }
  }

  /// False for text. Anything else is an error.
  private static func isImage(_ start: [UInt8]) throws(FileProblem) -> Bool {
    if (try? FileSignature.format(of: start)) != nil { return true }
    let kind = FileSignature.kind(of: start)
    if kind == nil && !start.contains(0) || kind == ForeignFile.text || kind == ForeignFile.cube {
      return false
    }
    let cause = "this is " + (kind.map { "\($0), " } ?? "") + "not a .cube file or a HALD image"
    throw .invalidLookupTable(line: nil, cause: cause)
  }

  /// A HALD image of level n is n^3 pixels square, and lists a cube of side n^2. Its values are taken as stored.
  private init(hald source: any RowSource) throws {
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
    self.init(cube: Samples(size: level * level, values: values))
  }

  /// The table as a `.cube` file, with six decimals. Curves with a cube take Resolve's dialect, in which each
  /// has one range for all channels.
  package func cubeFile(title: String? = nil) -> [UInt8] {
    var text = title.map { "TITLE \"\($0.printable.filter { $0 != "\"" })\"\n" } ?? ""
    let tables = [("1D", curves), ("3D", cube)].compactMap { kind, samples in samples.map { (kind, $0) } }
    for (kind, samples) in tables {
      let (low, high) = (samples.domainMinimum, samples.domainMaximum)
      text += "LUT_\(kind)_SIZE \(samples.size)\n"
      guard low != .zero || high != .one else { continue }
      if tables.count == 2 {
        text += "LUT_\(kind)_INPUT_RANGE " + Self.line([low.min(), high.max()])
      } else {
        text +=
          "DOMAIN_MIN " + Self.line([low.x, low.y, low.z]) + "DOMAIN_MAX "
          + Self.line([high.x, high.y, high.z])
      }
    }
    for (_, samples) in tables {
      for start in stride(from: 0, to: samples.values.count, by: 3) {
        text += Self.line(samples.values[start...].prefix(3).map(Double.init))
      }
    }
    return Array(text.utf8)
  }

  /// Plain decimals, because some readers do not know exponents.
  private static func line(_ numbers: [Double]) -> String {
    let words = numbers.map { number in
      let millionths = number.isNaN ? 0 : Int((number.clamped(to: -1e9...1e9) * 1e6).rounded())
      let (whole, fraction) = abs(millionths).quotientAndRemainder(dividingBy: 1_000_000)
      return "\(millionths < 0 ? "-" : "")\(whole).\(String(1_000_000 + fraction).dropFirst())"
    }
    return words.joined(separator: " ") + "\n"
  }
}
