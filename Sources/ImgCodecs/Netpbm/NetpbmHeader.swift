import ImgPixels

/// What comes before the samples of a PBM, PGM, PPM, PAM or PFM file.
struct NetpbmHeader: Sendable {
  enum Encoding: Equatable, Sendable {
    /// One byte a sample, or two if the maximum needs them.
    case integers
    /// Eight pixels a byte, with 1 for black.
    case bits
    case plainIntegers
    case plainBits
    /// From the bottom row up.
    case floats(isBigEndian: Bool)
  }

  private static let tupleDepths: [String: Int] = [
    "BLACKANDWHITE": 1, "GRAYSCALE": 1, "BLACKANDWHITE_ALPHA": 2, "GRAYSCALE_ALPHA": 2, "RGB": 3,
    "RGB_ALPHA": 4,
    "CMYK": 4, "CMYK_ALPHA": 5,
  ]

  private(set) var width = 0
  private(set) var height = 0
  /// The sample that means white.
  private(set) var maximum = 1
  /// The samples of a pixel in the file. PAM may have more than the picture uses.
  private(set) var depth = 1
  private(set) var layout = ChannelLayout.gray
  private(set) var isCMYK = false
  private(set) var encoding = Encoding.integers
  private(set) var end = 0

  /// Whether a file starts with `P` and one of the characters of `kinds`.
  static func starts(_ bytes: [UInt8], kinds: String) -> Bool {
    guard bytes.count > 2, bytes.has("P"), kinds.utf8.contains(bytes[1]), " \t\r\n#".utf8.contains(bytes[2])
    else {
      return false
    }
    if "56".utf8.contains(bytes[1]) { return true }
    // Notes may start with "P1" too, and XV's thumbnails start with "P7 332".
    guard let first = bytes.dropFirst(2).first(where: { !ByteCursor.isSpace($0) }) else { return true }
    return (bytes.has("P7") ? "#WHDMT" : "#0123456789").utf8.contains(first)
  }

  init(_ source: ByteSource, format: ImageFormat) throws(FileProblem) {
    let text = try ByteCursor(source, at: 1, format: format)
    let kind = Unicode.Scalar(try text.next())
    let hasTwoByteLineEnds = try source.bytes(at: 2, count: 2) == [13, 10]
    if kind == "7" { try readTuples(text) } else { try readNumbers(text, kind: kind) }
    end = text.offset + 1
    // Only one byte ends the header, and the first sample may well be a line feed. So a header that was saved on
    // Windows is told by the length of the file.
    if hasTwoByteLineEnds, try text.next(2) == [13, 10],
      max(width, height) <= Raster.maximumSide, rows.end < source.count
    {
      end += 1
    }
  }

  var isPlain: Bool { encoding == .plainIntegers || encoding == .plainBits }

  var sampleType: SampleType {
    if case .floats = encoding { .float32 } else if maximum > 255 { .uint16 } else { .uint8 }
  }

  /// For a binary file whose size has been checked.
  var rows: StoredRows {
    let bitsPerPixel = encoding == .bits ? 1 : 8 * depth * sampleType.byteCount
    return StoredRows(
      start: end, count: height, bitsPerRow: width * bitsPerPixel, isBottomUp: sampleType == .float32)
  }

  private static func number(_ word: String) -> Int? {
    word.utf8.allSatisfy { (48...57).contains($0) } ? Int(word) : nil
  }

  private mutating func readNumbers(_ text: ByteCursor, kind: Unicode.Scalar) throws(FileProblem) {
    let (isBitmap, isFloat) = (kind == "1" || kind == "4", kind == "F" || kind == "f")
    let fields =
      isBitmap ? "a width and a height" : "a width, a height and a \(isFloat ? "scale" : "maximum")"
    let malformed = FileProblem.damaged(text.format, cause: "its header should be \(fields)")
    func number() throws(FileProblem) -> Int {
      guard let value = Self.number(try text.word()) else { throw malformed }
      return value
    }
    (width, height) = (try number(), try number())
    if ["3", "6", "F"].contains(kind) { (depth, layout) = (3, .rgb) }
    if isBitmap {
      encoding = kind == "1" ? .plainBits : .bits
    } else if isFloat {
      // Programs disagree on what the size of the scale means, and nearly all write 1.
      guard let scale = Double(try text.word()), scale.isFinite, scale != 0 else { throw malformed }
      encoding = .floats(isBigEndian: scale > 0)
    } else {
      maximum = try number()
      encoding = kind == "2" || kind == "3" ? .plainIntegers : .integers
    }
  }

  private mutating func readTuples(_ text: ByteCursor) throws(FileProblem) {
    var (numbers, tupleType) = ([String: Int](), "")
    while case let key = try text.word(), key != "ENDHDR" {
      if key == "TUPLTYPE" {
        var line: [UInt8] = []
        while line.count < 256, let byte = try text.peek(), byte != 10 { line.append(try text.next()) }
        if tupleType.isEmpty {
          tupleType = line.split(whereSeparator: ByteCursor.isSpace).first?.latin1Text ?? ""
        }
      } else if ["WIDTH", "HEIGHT", "DEPTH", "MAXVAL"].contains(key), let value = Self.number(try text.word())
      {
        numbers[key] = value
      } else {
        throw .damaged(.pam, cause: "its header has an invalid line, '\(key.prefix(20))'")
      }
    }
    guard let width = numbers["WIDTH"], let height = numbers["HEIGHT"], let depth = numbers["DEPTH"],
      let maximum = numbers["MAXVAL"]
    else { throw .damaged(.pam, cause: "its header needs WIDTH, HEIGHT, DEPTH and MAXVAL") }
    (self.width, self.height, self.depth, self.maximum) = (width, height, depth, maximum)
    let used = Self.tupleDepths[tupleType] ?? depth
    isCMYK = ["CMYK", "CMYK_ALPHA"].contains(tupleType)
    guard used > 0, used <= depth else { throw .damaged(.pam, cause: "its depth of \(depth) is too small") }
    guard depth <= 16, used <= 4 || isCMYK else {
      throw .unsupported(.pam, feature: "\(depth) samples a pixel")
    }
    layout = ChannelLayout(channelCount: isCMYK ? used - 1 : used)
  }
}
