/// One channel of an OpenEXR picture.
struct EXRChannel: Equatable, Sendable {
  enum Kind: Int, Sendable {
    case uint, half, float
  }

  /// In Latin-1, so that it keeps its bytes.
  var name: String
  let kind: Kind
  /// A hint to lossy compression, which decoding needs too.
  var isPerceptuallyLinear = false
  /// It has a sample in every so many columns and rows.
  var sampling: SIMD2<Int> = .one

  var sampleSize: Int { kind == .half ? 2 : 4 }
  /// The name up to and with its last dot, such as "ViewLayer.Combined.".
  var layer: String { name.latin1.dropLast(suffix.unicodeScalars.count).latin1Text }
  var suffix: String { name.latin1.reversed().prefix { $0 != UInt8(ascii: ".") }.reversed().latin1Text }

  /// Reads a `chlist` attribute. Nil if it is malformed.
  static func list(_ bytes: [UInt8]) -> [EXRChannel]? {
    var (channels, rest) = ([EXRChannel](), bytes[...])
    while rest.first != 0 {
      let name = rest.prefix { $0 != 0 }
      let fields = rest.dropFirst(name.count + 1).prefix(16)
      guard fields.count == 16, let kind = Kind(rawValue: fields.unsigned(at: 0)) else { return nil }
      let sampling = SIMD2(fields.signed(at: 8), fields.signed(at: 12))
      guard sampling.min() > 0 else { return nil }
      channels.append(
        EXRChannel(
          name: name.latin1Text, kind: kind, isPerceptuallyLinear: fields.unsigned(at: 4, size: 1) != 0,
          sampling: sampling))
      rest = rest[fields.endIndex...]
    }
    // The pixels are in this order, whatever the list's is.
    return channels.sorted { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
  }

  var encoded: [UInt8] {
    let fields = [UInt8](
      littleEndian: kind.rawValue, isPerceptuallyLinear ? 1 : 0, sampling.x, sampling.y, size: 4)
    return name.latin1 + [0] + fields
  }
}
