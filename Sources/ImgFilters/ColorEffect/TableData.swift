import ImgGraph
import ImgSystem

/// The numbers of a table, as a Core Image filter takes them.
enum TableData: Sendable {
  case numbers([Float])
  case bytes([UInt8])

  private static let limit: Float = 1e6

  /// Bytes are read as little-endian floats.
  var floats: [Float] {
    switch self {
    case .numbers(let values):
      return values.map { PixelMath.clamp($0, -Self.limit, Self.limit) }
    case .bytes(let bytes):
      let values = stride(from: 0, to: bytes.count - 3, by: 4).map { start in
        Float(bitPattern: bytes[start...].prefix(4).reversed().reduce(0) { $0 << 8 | UInt32($1) })
      }
      return TableData.numbers(values.map { $0.isNaN ? 0 : $0 }).floats
    }
  }

  /// As ``floats``, unless there is exactly one byte for each number expected.
  func values(expecting count: Int) -> [Float] {
    guard case .bytes(let bytes) = self, bytes.count == count else { return floats }
    return bytes.map { Float($0) / 255 }
  }

  /// Nil if the text is not Base64. White space and padding are passed over.
  init?(base64 text: String) {
    let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    let digits = Dictionary(uniqueKeysWithValues: zip(alphabet, UInt32(0)...))
    var bytes: [UInt8] = []
    var (pending, bitCount): (UInt32, Int) = (0, 0)
    for character in text.utf8 where character > 32 && character != UInt8(ascii: "=") {
      guard let digit = digits[character] else { return nil }
      (pending, bitCount) = (pending << 6 | digit, bitCount + 6)
      guard bitCount >= 8 else { continue }
      bitCount -= 8
      bytes.append(UInt8(truncatingIfNeeded: pending >> bitCount))
    }
    self = .bytes(bytes)
  }
}

/// Where a table's numbers are. A large cube does not fit in a recipe's text.
enum TableSource: Sendable {
  case written(TableData)
  case file(String)
}

extension Call {
  /// What `make` gives for the data, if there is any. A file is read once for each `size`.
  func table<Table>(_ parameter: Parameter<TableSource?>, size: Int = 0, make: (TableData) throws -> Table)
    throws -> Table?
  {
    switch self[parameter] {
    case nil: return nil
    case .written(let data): return try make(data)
    case .file(let path):
      let resolved = try environment.resolvedPath(path)
      return try remembered(for: resolved, size) { try make(data(at: resolved, named: path, for: parameter)) }
    }
  }

  private func data(at resolved: String, named path: String, for parameter: some AnyParameter) throws
    -> TableData
  {
    let limit = 4 * LookupTable.maximumCount
    let bytes: [UInt8]
    do {
      bytes = try FileDescriptor(path: resolved).readToEnd(limit: limit + 1)
    } catch {
      throw self.error(parameter, "is \(path.quoted), which cannot be read: \(error)")
    }
    guard bytes.count <= limit else {
      throw error(parameter, "is \(path.quoted), which is larger than any table")
    }
    return .bytes(bytes)
  }
}

extension Parameter<TableSource?> {
  static func tableData(_ name: String, _ summary: String, key: String) -> Self {
    Parameter<TableSource>(name, summary, type: .mixed("list of numbers or Base64 text"), key: key) {
      argument, binder in
      switch argument {
      case .list:
        let items = try binder.list(argument, count: 0...LookupTable.maximumCount)
        return .written(.numbers(try items.map { Float(try binder.number($0)) }))
      case .text(let path) where path.lowercased().hasSuffix(".bin"):
        return .file(path)
      case .text(let text):
        guard text.utf8.count <= 4 * LookupTable.maximumCount, let data = TableData(base64: text) else {
          throw binder.error(
            "is not a table in Base64, or a .bin file", hint: #"to read a .cube file, write lut("film.cube")"#
          )
        }
        return .written(data)
      default:
        throw binder.mismatch(argument, expected: "a list of numbers or Base64 text")
      }
    }.optional
  }
}
