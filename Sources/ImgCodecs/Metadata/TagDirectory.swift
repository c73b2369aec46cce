import ImgPixels

/// A TIFF image file directory, which is also the form of EXIF.
struct TagDirectory: Hashable, Sendable {
  /// A field's values, little-endian whatever the file's order.
  struct Field: Hashable, Sendable {
    let type: Int
    let bytes: [UInt8]

    /// The bytes in a value of each type, and in each part of it that has a byte order.
    static func sizes(ofType type: Int) -> (value: Int, part: Int)? {
      switch type {
      case 1, 2, 6, 7: (1, 1)
      case 3, 8: (2, 2)
      case 4, 9, 11, 13: (4, 4)
      case 5, 10: (8, 4)
      case 12, 16, 17, 18: (8, 8)
      default: nil
      }
    }

    static func text(_ text: String) -> Field { Field(type: 2, bytes: Array(text.utf8) + [0]) }
    static func undefined(_ bytes: [UInt8]) -> Field { Field(type: 7, bytes: bytes) }
    static func shorts(_ values: [Int]) -> Field { integers(values, type: 3, size: 2) }
    static func longs(_ values: [Int], isWide: Bool = false) -> Field {
      integers(values, type: isWide ? 16 : 4, size: isWide ? 8 : 4)
    }

    static func rational(_ value: Double) -> Field {
      let denominator = value == value.rounded() || value > 100_000 ? 1 : 10_000
      return integers([Int(saturating: value * Double(denominator)), denominator], type: 5, size: 4)
    }

    private static func integers(_ values: [Int], type: Int, size: Int) -> Field {
      Field(type: type, bytes: values.flatMap { [UInt8](littleEndian: $0, size: size) })
    }

    /// The same numbers in the other byte order.
    var swapped: Field {
      let part = Self.sizes(ofType: type)?.part ?? 1
      return part == 1 ? self : Field(type: type, bytes: bytes.reversing(every: part))
    }

    var count: Int { bytes.count / (Self.sizes(ofType: type)?.value ?? 1) }

    /// The first value, if it is an unsigned integer.
    var integer: Int? {
      guard [1, 3, 4, 13, 16, 18].contains(type), count > 0, let size = Self.sizes(ofType: type) else {
        return nil
      }
      return bytes.integer(at: 0, size: size.value, isBigEndian: false)
    }

    var number: Double? {
      guard count > 0 else { return nil }
      func word(_ index: Int) -> UInt32 { UInt32(bytes.integer(at: 4 * index, size: 4, isBigEndian: false)) }
      func signed(_ index: Int) -> Double { Double(Int32(bitPattern: word(index))) }
      return switch type {
      case 5: Double(word(0)) / Double(word(1))
      case 9: signed(0)
      case 10: signed(0) / signed(1)
      case 11: Double("\(Float(bitPattern: word(0)))")
      case 12: Double(bitPattern: UInt64(word(1)) << 32 | UInt64(word(0)))
      default: integer.map(Double.init)
      }
    }

    var text: String? {
      // A copyright can be two strings, the photographer's and the editor's.
      let parts = bytes.split(separator: 0).filter { $0.contains { $0 != UInt8(ascii: " ") } }
      return type == 2 && !parts.isEmpty ? parts.map(\.text).joined(separator: "; ") : nil
    }
  }

  var fields: [Int: Field] = [:]
  /// The directories that fields point to, such as EXIF's and GPS's.
  var children: [Int: TagDirectory] = [:]

  var isEmpty: Bool { fields.isEmpty && children.values.allSatisfy(\.isEmpty) }

  /// The directory, its long values and its children, for the place `offset` in a file.
  ///
  /// - Parameter makerNoteOffset: Where the caller puts the maker note, which is then left out.
  func encoded(
    at offset: Int, isBigTIFF: Bool = false, isBigEndian: Bool = false, makerNoteOffset: Int? = nil
  ) -> [UInt8] {
    func number(_ value: Int, _ size: Int) -> [UInt8] {
      isBigEndian ? [UInt8](bigEndian: value, size: size) : [UInt8](littleEndian: value, size: size)
    }
    let word = isBigTIFF ? 8 : 4
    let children = children.filter { !$0.value.isEmpty }
    let tags = Set(fields.keys).union(children.keys).sorted()
    var table = number(tags.count, isBigTIFF ? 8 : 2)
    let valuesStart = offset + table.count + tags.count * (4 + 2 * word) + word
    var values: [UInt8] = []
    for tag in tags {
      var field = fields[tag] ?? .longs([])
      if let child = children[tag] {
        field = .longs([valuesStart + values.count], isWide: isBigTIFF)
        values += child.encoded(
          at: valuesStart + values.count, isBigTIFF: isBigTIFF, isBigEndian: isBigEndian,
          makerNoteOffset: makerNoteOffset)
      }
      if isBigEndian { field = field.swapped }
      table += number(tag, 2) + number(field.type, 2) + number(field.count, word)
      if field.bytes.count <= word {
        table += field.bytes + [UInt8](repeating: 0, count: word - field.bytes.count)
      } else if tag == Tag.makerNote, let makerNoteOffset {
        table += number(makerNoteOffset, word)
      } else {
        table += number(valuesStart + values.count, word)
        values += field.bytes + [UInt8](repeating: 0, count: field.bytes.count & 1)
      }
    }
    return table + [UInt8](repeating: 0, count: word) + values
  }
}
