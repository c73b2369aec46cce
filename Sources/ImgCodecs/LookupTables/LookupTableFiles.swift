import ImgPixels
import ImgSystem

extension ColorLookupTable {
  /// Reads a `.cube` file or a picture of a table, whichever the content is.
  ///
  /// - Parameter warn: Gets the warnings about a picture, which are errors if `isStrict` is set.
  package init(
    descriptor: FileDescriptor, name: String, isStrict: Bool, warn: (String) -> Void
  ) throws(FileError) {
    self = try FileError.naming(name) {
      let source = try ByteSource(descriptor) { _ = try Self.isImage($0) }
      return try ColorLookupTable(source, name: name, isStrict: isStrict, warn: warn)
    }
  }

  package init(bytes: [UInt8], name: String = "table data") throws(FileError) {
    self = try FileError.naming(name) {
      try ColorLookupTable(ByteSource(bytes: bytes), name: name, isStrict: false) { _ in }
    }
  }

  private init(_ source: ByteSource, name: String, isStrict: Bool, warn: (String) -> Void) throws {
    guard try Self.isImage(source.bytes(at: 0, count: FileSignature.length)) else {
      self = try source.unchanged { try CubeParser.table(from: source) }
      return
    }
    var options = ImageFile.Options()
    options.isStrict = isStrict
    let file = try ImageFile(source, name: name, options: options)
    self.init(cube: try CubePicture(file.source).cube)
    // Values are taken as stored, so what is wrong with the colour tags does not matter.
    (file.header.warnings.map { "\(name): \($0)".printable } + file.source.warnings).forEach(warn)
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
