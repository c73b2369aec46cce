/// The attributes of one part of an OpenEXR file, as they are stored.
///
/// They are read here so that sizes are checked before the library sees the file.
struct EXRHeader: Sendable {
  struct Attribute: Sendable {
    let type: String
    let bytes: [UInt8]
  }

  static let signature: [UInt8] = "v/1\u{1}".latin1

  /// The limit on all the headers of a file. Previews and manifests of objects make some large.
  private static let sizeLimit: Int = 64_000_000
  private static let attributeLimit: Int = 100_000
  private static let tiledFlag: Int = 0x200
  private static let longNamesFlag: Int = 0x400
  private static let deepFlag: Int = 0x800
  private static let partsFlag: Int = 0x1000
  private static let namesInUse: Set<String> = [
    "channels", "compression", "dataWindow", "displayWindow", "tiles", "type", "chunkCount", "chromaticities",
    "pixelAspectRatio", "owner", "capDate", "utcOffset", "xDensity",
  ]

  var attributes: [String: Attribute] = [:]
  private(set) var isTiled = false
  private(set) var isDeep = false

  private init() {}

  /// The header of a file with one part, whose corner is at the origin.
  init(
    width: Int, height: Int, channels: [EXRChannel], compression: EXRCompression, tileSize: SIMD2<Int>? = nil
  ) {
    let window = Attribute(type: "box2i", bytes: [UInt8](littleEndian: 0, 0, width - 1, height - 1, size: 4))
    attributes = [
      "channels": Attribute(type: "chlist", bytes: channels.flatMap(\.encoded) + [0]),
      "compression": Attribute(type: "compression", bytes: [compression.rawValue]),
      "dataWindow": window, "displayWindow": window, "lineOrder": Attribute(type: "lineOrder", bytes: [0]),
      "pixelAspectRatio": .float(1), "screenWindowWidth": .float(1),
      "screenWindowCenter": Attribute(type: "v2f", bytes: [UInt8](repeating: 0, count: 8)),
    ]
    attributes["tiles"] = tileSize.map {
      Attribute(type: "tiledesc", bytes: [UInt8](littleEndian: $0.x, $0.y, size: 4) + [0])
    }
    isTiled = tileSize != nil
  }

  /// The headers of a file's parts, and where the tables of their chunks start.
  static func all(in source: ByteSource) throws(FileProblem) -> (
    headers: [EXRHeader], end: Int, hasParts: Bool
  ) {
    let cursor = try ByteCursor(source, at: signature.count, format: .exr)
    let flags = try cursor.next(4).unsigned(at: 0)
    guard flags & ~(tiledFlag | longNamesFlag | deepFlag | partsFlag) == 2 else {
      throw .unsupported(.exr, feature: "version 0x\(String(flags, radix: 16))")
    }
    let hasParts = flags & partsFlag != 0
    var (headers, attributeCount) = ([EXRHeader](), 0)
    repeat {
      var header = EXRHeader()
      while case let name = try self.name(from: cursor), !name.isEmpty {
        let (type, size) = (try self.name(from: cursor), try cursor.next(4).unsigned(at: 0))
        attributeCount += 1
        guard cursor.offset + size <= source.count else { throw .cutOff(.exr) }
        guard cursor.offset + size <= sizeLimit, attributeCount <= attributeLimit else {
          throw .unsupported(
            .exr, feature: "headers of more than \(sizeLimit) bytes or \(attributeLimit) attributes")
        }
        if namesInUse.contains(name), header.attributes[name] == nil {
          header.attributes[name] = Attribute(
            type: type, bytes: try source.bytes(at: cursor.offset, count: size))
        }
        cursor.skip(size)
      }
      header.isTiled = hasParts ? header.text("type") == "tiledimage" : flags & tiledFlag != 0
      header.isDeep = hasParts ? header.text("type")?.hasPrefix("deep") == true : flags & deepFlag != 0
      headers.append(header)
    } while try cursor.peek() != 0 && hasParts
    return (headers, cursor.offset + (hasParts ? 1 : 0), hasParts)
  }

  private static func name(from cursor: ByteCursor) throws(FileProblem) -> String {
    var bytes: [UInt8] = []
    while case let byte = try cursor.next(), byte != 0 {
      guard bytes.count < 255 else { throw .damaged(.exr, cause: "a name in its header has no end") }
      bytes.append(byte)
    }
    return bytes.latin1Text
  }

  func bytes(_ name: String, type: String) -> [UInt8]? {
    attributes[name].flatMap { $0.type == type ? $0.bytes : nil }
  }

  func text(_ name: String) -> String? { bytes(name, type: "string")?.text }

  func numbers(_ name: String, type: String = "float") -> [Double]? {
    guard let bytes = bytes(name, type: type), bytes.count <= 64 else { return nil }
    return (0..<bytes.count / 4).map { Double(Float(bitPattern: UInt32(bytes.unsigned(at: 4 * $0)))) }
  }

  /// The start of a file with this one part, up to its first chunk.
  ///
  /// - Parameter chunkSizes: Each with the numbers that lead it.
  func preamble(chunkSizes: [Int]) -> [UInt8] {
    let channels = bytes("channels", type: "chlist").flatMap(EXRChannel.list) ?? []
    let hasLongNames = channels.contains { $0.name.unicodeScalars.count > 31 }
    let flags = 2 | (isTiled ? Self.tiledFlag : 0) | (hasLongNames ? Self.longNamesFlag : 0)
    var bytes = Self.signature + [UInt8](littleEndian: flags, size: 4)
    for (name, attribute) in attributes.sorted(by: { $0.key < $1.key }) {
      bytes += "\(name)\0\(attribute.type)\0".latin1
      bytes += [UInt8](littleEndian: attribute.bytes.count, size: 4) + attribute.bytes
    }
    bytes.append(0)
    var offset = bytes.count + 8 * chunkSizes.count
    for size in chunkSizes {
      bytes += [UInt8](littleEndian: offset, size: 8)
      offset += size
    }
    return bytes
  }
}

extension EXRHeader.Attribute {
  static func float(_ value: Double) -> Self {
    Self(type: "float", bytes: [UInt8](littleEndian: Int(Float(value).bitPattern), size: 4))
  }

  static func text(_ text: String) -> Self { Self(type: "string", bytes: Array(text.utf8)) }
}
