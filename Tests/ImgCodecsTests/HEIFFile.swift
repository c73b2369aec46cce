import ImgSystem
import TestSupport

@testable import ImgCodecs

/// A HEIC or AVIF file made of copies of one coded picture: 96 x 64 pixels in four quarters, as `Quarter` lists them.
struct HEIFFile {
  struct Item {
    var type: String?
    var properties: [[UInt8]] = []
    /// Nil for the coded picture.
    var data: [UInt8]?
    var size = (width: 96, height: 64)
  }

  let format: ImageFormat
  /// Numbered from 1.
  var items = [Item()]
  var primaryItem = 1
  var references: [(type: String, from: Int, to: [Int])] = []
  var groups: [(type: String, members: [Int])] = []

  init(_ format: ImageFormat, _ properties: [UInt8]...) {
    self.format = format
    items[0].properties = properties
  }

  static func box(_ type: String, _ parts: [UInt8]...) -> [UInt8] {
    let content = parts.flatMap { $0 }
    return [UInt8](bigEndian: 8 + content.count, size: 4) + type.latin1 + content
  }

  static func codePoints(_ primaries: Int, _ transfer: Int) -> [UInt8] {
    box("colr", "nclx".latin1, [UInt8](bigEndian: primaries, transfer, 6, size: 2), [0x80])
  }

  func bytes() throws -> [UInt8] {
    let isHEIC = format == .heic
    let model = isHEIC ? try formatFixture("quarters.heic") : try Quarter.picture.encoded(as: .avif)
    func copy(_ type: String) -> [UInt8] {
      let start = (model.firstOffset(of: type) ?? 4) - 4
      return Array(model[start..<start + model.integer(at: start, size: 4)])
    }
    let (box, plain) = ({ Self.box($0, $1) }, [UInt8](repeating: 0, count: 4))
    func shorts(_ values: [Int]) -> [UInt8] { values.flatMap { [UInt8](bigEndian: $0, size: 2) } }
    let contents = items.map { $0.data ?? Array(copy("mdat").dropFirst(8)) }
    let brand = isHEIC ? "heic" : "avif"
    let head = box("ftyp", "\(brand)\0\0\0\0mif1\(brand)".latin1) + box("mdat", contents.flatMap { $0 })

    var (places, entries, properties, table) = ([UInt8](), [UInt8](), [[UInt8]](), [UInt8]())
    var offset = 32
    for (index, item) in items.enumerated() {
      places += shorts([index + 1, 0, 1]) + [UInt8](bigEndian: offset, contents[index].count, size: 4)
      offset += contents[index].count
      let type = item.type ?? (isHEIC ? "hvc1" : "av01")
      entries += Self.box("infe", [2, 0, 0, 0], shorts([index + 1, 0]), type.latin1, [0])
      let size = box("ispe", [UInt8](bigEndian: 0, item.size.width, item.size.height, size: 4))
      let own =
        type == "Exif"
        ? [] : (item.type == nil ? [copy(isHEIC ? "hvcC" : "av1C")] : []) + [size] + item.properties
      table += shorts([index + 1]) + [UInt8(own.count)]
      for property in own {
        properties.append(property)
        let isEssential = ["irot", "imir", "clap"].contains { property.has($0, at: 4) }
        table.append(UInt8(properties.count) | (isEssential ? 0x80 : 0))
      }
    }
    let links = references.flatMap { box($0.type, shorts([$0.from, $0.to.count] + $0.to)) }
    let sets = groups.flatMap { group in
      let numbers: [Int] = [0, 99, group.members.count] + group.members
      return box(group.type, numbers.flatMap { [UInt8](bigEndian: $0, size: 4) })
    }
    let associations = Self.box("ipma", plain, [UInt8](bigEndian: items.count, size: 4), table)
    return head
      + Self.box(
        "meta", plain, Self.box("hdlr", plain, plain, "pict".latin1, plain, plain, plain, [0]),
        Self.box("pitm", plain, shorts([primaryItem])),
        Self.box("iloc", plain, [0x44, 0], shorts([items.count]), places),
        Self.box("iinf", plain, shorts([items.count]), entries), Self.box("iref", plain, links),
        Self.box("iprp", box("ipco", properties.flatMap { $0 }), associations), box("grpl", sets))
  }
}

/// The colours of the pictures in Tests/Formats whose names start with "quarters", in reading order.
enum Quarter: CaseIterable {
  case red, green, blue, white

  var color: [UInt8] {
    switch self {
    case .red: [200, 40, 40]
    case .green: [40, 200, 40]
    case .blue: [40, 40, 200]
    case .white: [220, 220, 220]
    }
  }

  static var picture: Picture {
    var picture = Picture(width: 96, height: 64)
    picture.bytes = (0..<96 * 64).flatMap { allCases[$0 % 96 / 48 + 2 * ($0 / 96 / 32)].color }
    return picture
  }

  /// The quarter whose colour each corner has, to within 6 levels, in reading order.
  static func corners(of picture: Picture) -> [Quarter?] {
    let (right, bottom) = (picture.raster.width - 1, picture.raster.height - 1)
    return [(0, 0), (right, 0), (0, bottom), (right, bottom)].map { x, y in
      allCases.first { quarter in
        zip(quarter.color, picture.levels(x: x, y: y)).allSatisfy { abs(Int($0) - $1) <= 6 }
      }
    }
  }
}

extension Picture {
  /// An integer pixel's channels, from 0 to 255.
  func levels(x: Int, y: Int) -> [Int] {
    let (start, size) = (y * raster.bytesPerRow + x * raster.bytesPerPixel, raster.sampleType.byteCount)
    return (1...raster.layout.count).map { Int(bytes[start + $0 * size - 1]) }
  }
}

/// A file from Tests/Formats.
func formatFixture(_ name: String) throws -> [UInt8] {
  try FileDescriptor(path: "\(Repository.root)/Tests/Formats/\(name)").readToEnd(limit: 1 << 20)
}
