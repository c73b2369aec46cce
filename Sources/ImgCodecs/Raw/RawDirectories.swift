import ImgPixels

/// The TIFF directories of a raw file, for what LibRaw does not tell or does not check.
struct RawDirectories {
  enum Field {
    static let subfileType = 254, width = 256, compression = 259
    static let stripOffsets = 273, stripSizes = 279, tileOffsets = 324, tileSizes = 325
    static let cropOrigin = 50719, cropSize = 50720, baselineExposure = 50730, activeArea = 50829
    static let all: Set<Int> = [
      subfileType, width, compression, stripOffsets, stripSizes, tileOffsets, tileSizes, cropOrigin, cropSize,
      baselineExposure, activeArea, Tag.photometric, Tag.subdirectories, Tag.dngVersion, Tag.make, Tag.model,
    ]
  }

  /// A mosaic of colour filters, and DNG's demosaiced values.
  private static let sensorModels: Set<Int?> = [32803, 34892]
  /// Kodak's, Sony's, Epson's, Samsung's, Nikon's and Pentax's.
  private static let sensorCompressions: Set<Int?> = [262, 65000, 32767, 32769, 32770, 32772, 34713, 65535]

  let first: TagDirectory
  /// The first, and then those under it.
  let all: [TagDirectory]
  /// Whether a directory or its values lie past the end of the file.
  let isIncomplete: Bool

  init?(_ source: ByteSource) {
    guard var reader = TagReader(source) else { return nil }
    first = reader.directory(at: reader.firstOffset, following: [], isWanted: Field.all.contains)
    all =
      [first]
      + first.unsigned(Tag.subdirectories, limit: 16).map {
        reader.directory(at: $0, following: [], isWanted: Field.all.contains)
      }
    isIncomplete = reader.hasMetDamage
  }

  /// A camera's name does not make a file raw: converters keep it, and some cameras write plain TIFF.
  var isRaw: Bool {
    let isThumbnail = first.isReduced || first.fields[Field.width] == nil
    return first.fields[Tag.dngVersion] != nil || all.count > 1 && isThumbnail
      || all.contains(where: Self.holdsSensor)
  }

  /// The directory of the photograph itself, if it is marked as such.
  var sensor: TagDirectory? { all.first { Self.holdsSensor($0) && !$0.isReduced } }

  /// The stops by which a DNG file asks to be brightened.
  var baselineExposure: Double {
    (first.numbers(Field.baselineExposure).first ?? 0).clamped(to: -16...16)
  }

  /// A DNG file's default crop, in the sensor's pixels.
  var defaultCrop: PixelRect? {
    guard let sensor else { return nil }
    let (origin, size) = (sensor.integers(Field.cropOrigin) + [0, 0], sensor.integers(Field.cropSize))
    let area = sensor.integers(Field.activeArea) + [0, 0]
    guard size.count == 2 else { return nil }
    return PixelRect(x: area[1] + origin[0], y: area[0] + origin[1], width: size[0], height: size[1])
  }

  private static func holdsSensor(_ directory: TagDirectory) -> Bool {
    sensorModels.contains(directory.fields[Tag.photometric]?.integer)
      || sensorCompressions.contains(directory.fields[Field.compression]?.integer)
  }
}

extension TagDirectory {
  fileprivate var isReduced: Bool { (fields[RawDirectories.Field.subfileType]?.integer ?? 0) & 1 != 0 }

  /// Where its strips or tiles lie.
  var blocks: [Range<Int>] {
    typealias Names = RawDirectories.Field
    let isTiled = fields[Names.tileOffsets] != nil
    let offsets = unsigned(isTiled ? Names.tileOffsets : Names.stripOffsets, limit: 1 << 16)
    return zip(offsets, unsigned(isTiled ? Names.tileSizes : Names.stripSizes, limit: 1 << 16)).map {
      $0..<$0 + $1
    }
  }

  /// A field's first values, if they are whole numbers without a sign, or fractions.
  fileprivate func numbers(_ tag: Int, limit: Int = 4) -> [Double] {
    guard let field = fields[tag], field.type == 5 || field.type == 10 else {
      return unsigned(tag, limit: limit).map(Double.init)
    }
    let parts = (0..<2 * min(field.count, limit)).map { index in
      let part = field.bytes.integer(at: 4 * index, size: 4, isBigEndian: false)
      return Double(field.type == 10 ? Int(Int32(truncatingIfNeeded: part)) : part)
    }
    return stride(from: 0, to: parts.count, by: 2).map { parts[$0 + 1] == 0 ? 0 : parts[$0] / parts[$0 + 1] }
  }

  fileprivate func integers(_ tag: Int) -> [Int] { numbers(tag).map { Int(saturating: $0) } }

  fileprivate func unsigned(_ tag: Int, limit: Int) -> [Int] {
    guard let field = fields[tag], field.integer != nil else { return [] }
    let size = field.bytes.count / field.count
    return (0..<min(field.count, limit)).map {
      field.bytes.integer(at: size * $0, size: size, isBigEndian: false)
    }
  }
}
