import ImgPixels

/// Makes a version 4 display profile with any primaries.
///
/// Little CMS could do it, but it is optional, and it writes the clock into every profile.
enum ICCProfileWriter {
  /// Without a gamma, the curve is sRGB's.
  static func profile(toLinearSRGB: Matrix3, gamma: Double? = nil, name: String = "RGB with the sRGB curve")
    -> [UInt8]
  {
    let colorants = (Primaries.linearSRGBToXYZ * toLinearSRGB).transposed.rows
    let parameters = gamma.map { [$0] } ?? [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]
    let curve = element("para", [0, gamma == nil ? 3 : 0, 0, 0] + fixed(parameters))
    let tags: [(name: String, data: [UInt8])] = [
      ("desc", text(name)), ("cprt", text("No copyright")), ("wtpt", xyz(Primaries.d50)),
      ("rXYZ", xyz(colorants[0])), ("gXYZ", xyz(colorants[1])), ("bXYZ", xyz(colorants[2])),
      ("rTRC", curve), ("gTRC", curve), ("bTRC", curve),
    ]
    let dataStart = 132 + 12 * tags.count
    var (table, data) = ([UInt8](bigEndian: tags.count, size: 4), [UInt8]())
    for tag in tags {
      table += tag.name.latin1 + [UInt8](bigEndian: dataStart + data.count, tag.data.count, size: 4)
      data += tag.data + [UInt8](repeating: 0, count: -tag.data.count & 3)
    }
    var header = [UInt8](repeating: 0, count: 128)
    func put(_ bytes: [UInt8], at offset: Int) {
      header.replaceSubrange(offset..<offset + bytes.count, with: bytes)
    }
    put([UInt8](bigEndian: dataStart + data.count, 0, 0x0420_0000, size: 4), at: 0)
    put("mntrRGB XYZ ".latin1 + [UInt8](bigEndian: 2000, 1, 1, size: 2), at: 12)
    put("acsp".latin1, at: 36)
    put(Array(xyz(Primaries.d50).dropFirst(8)), at: 68)
    return header + table + data
  }

  private static func element(_ type: String, _ content: [UInt8]) -> [UInt8] {
    type.latin1 + [0, 0, 0, 0] + content
  }

  private static func fixed(_ numbers: [Double]) -> [UInt8] {
    numbers.flatMap { [UInt8](bigEndian: Int(saturating: $0 * 65536), size: 4) }
  }

  private static func xyz(_ color: SIMD3<Double>) -> [UInt8] {
    element("XYZ ", fixed([color.x, color.y, color.z]))
  }

  private static func text(_ text: String) -> [UInt8] {
    let units = text.utf16.flatMap { [UInt8](bigEndian: Int($0), size: 2) }
    let record = "enUS".latin1 + [UInt8](bigEndian: units.count, 28, size: 4)
    return element("mluc", [UInt8](bigEndian: 1, 12, size: 4) + record + units)
  }
}
