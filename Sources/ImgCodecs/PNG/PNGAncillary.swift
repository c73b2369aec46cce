/// The colour tags and metadata in a PNG file's chunks.
struct PNGAncillary: Sendable {
  static let xmpKeyword: String = "XML:com.adobe.xmp"

  /// A chunk counts only if none of a higher rank is there.
  private static let colorRanks: [String: Int] = ["cICP": 4, "iCCP": 3, "sRGB": 2, "gAMA": 1, "cHRM": 1]

  private(set) var colorTags = ColorTags()
  private(set) var metadata = ImageMetadata()
  private(set) var warnings: [String] = []
  private var soundColorChunks: Set<String> = []
  private var damagedColorChunks: [String: FileProblem] = [:]
  /// What may still be spent on metadata. Compressed chunks can be a thousand times their size.
  private var budget = 2 * ICCProfile.sizeLimit

  mutating func warn(_ warning: String) {
    if warnings.count < 4, !warnings.contains(warning) { warnings.append(warning) }
  }

  mutating func take(_ chunk: PNGChunk, followsPixels: Bool, from source: ByteSource) throws(FileProblem) {
    let isColor = Self.colorRanks[chunk.type] != nil
    if isColor, followsPixels {
      return warn("its \(chunk.type) chunk comes after the pixels, and was ignored")
    }
    guard !soundColorChunks.contains(chunk.type) else { return }
    // The charge for each chunk also bounds their number. Small colour chunks are read whatever came before.
    guard chunk.length + 4096 < budget || isColor && chunk.length <= 32 else {
      if isColor {
        damagedColorChunks[chunk.type] = .unsupported(.png, feature: "a colour profile of that size")
      }
      if isColor || Self.holdsMetadata(chunk.type) {
        warn("its \(chunk.type) chunk is too large, and was ignored")
      }
      return
    }
    let isKnown = isColor || Self.holdsMetadata(chunk.type)
    // The checksum of an unknown chunk is worth reading if damage could have renamed a small known one.
    guard isKnown || chunk.length <= 768 else { return }
    if isKnown { budget -= chunk.length + 4096 }
    guard let content = try? chunk.content(in: source) else { return try takeDamaged(chunk, from: source) }
    if !isKnown || take(chunk.type, content) {
      if isColor { soundColorChunks.insert(chunk.type) }
      return
    }
    if isColor { damagedColorChunks[chunk.type] = chunk.invalid }
    warn("its \(chunk.type) chunk is damaged or too large, and was ignored")
  }

  /// Fails if a damaged chunk would have decided the colours.
  func checkColor() throws(FileProblem) {
    let rank = soundColorChunks.compactMap { Self.colorRanks[$0] }.max() ?? 0
    for (type, problem) in damagedColorChunks.sorted(by: { $0.key < $1.key })
    where Self.colorRanks[type, default: 0] >= rank && !soundColorChunks.contains(type) {
      throw problem
    }
  }

  private static func holdsMetadata(_ type: String) -> Bool {
    ["pHYs", "eXIf", "tEXt", "zTXt", "iTXt"].contains(type)
  }

  private mutating func takeDamaged(_ chunk: PNGChunk, from source: ByteSource) throws(FileProblem) {
    let stored = try source.bytes(at: chunk.start, count: chunk.length + 4)
    let content = Array(stored.dropLast(4))
    if Self.colorRanks[chunk.type] != nil {
      damagedColorChunks[chunk.type] = chunk.wrongChecksum
    } else if chunk.type == "eXIf" {
      var doubtful = ImageMetadata()
      doubtful.setEXIF(content)
      let orientation = doubtful.tags.fields[Tag.orientation]
      if doubtful.isDamaged || orientation != nil && orientation?.integer != 1 { throw chunk.wrongChecksum }
    } else if !Self.holdsMetadata(chunk.type) {
      let renamed = (["tRNS", "acTL", "eXIf"] + Self.colorRanks.keys).first {
        PNGChunk.encoded($0, content).suffix(4) == stored.suffix(4)
      }
      if let renamed { throw .damaged(.png, cause: "the name of its \(renamed) chunk is damaged") }
    }
    warn("its \(chunk.type) chunk has a wrong checksum, and was ignored")
  }

  /// Returns false if the content is invalid.
  private mutating func take(_ type: String, _ content: [UInt8]) -> Bool {
    let keyword = content.prefix { $0 != 0 }
    let rest = content.dropFirst(keyword.count + 1)
    switch (type, content.count) {
    case ("cICP", 4): colorTags.codePoints = content
    case ("sRGB", 1): colorTags.renderingIntent = content
    case ("gAMA", 4): colorTags.gamma = content
    case ("cHRM", 32): colorTags.chromaticities = content
    case ("eXIf", _): metadata.setEXIF(content)
    case ("iCCP", _):
      colorTags.iccProfile = decompress(rest.dropFirst())
      return colorTags.iccProfile != nil
    case ("pHYs", 9):
      let perInch = [0, 4].map { Self.perInch(perMetre: content.integer(at: $0, size: 4)) }
      if content[8] == 1 { metadata.density = ImageMetadata.Density(x: perInch[0], y: perInch[1]) }
    case ("tEXt", _): return takeText(keyword, rest.latin1Text)
    case ("zTXt", _): return takeText(keyword, decompress(rest.dropFirst())?.latin1Text)
    case ("iTXt", _):
      // A flag and a method, then a language and a translated keyword.
      let parts = rest.dropFirst(2).split(separator: 0, maxSplits: 2, omittingEmptySubsequences: false)
      guard parts.count == 3 else { return false }
      return takeText(keyword, rest.first == 0 ? parts[2].text : decompress(parts[2])?.text)
    default: return false
    }
    return true
  }

  private mutating func takeText(_ keyword: ArraySlice<UInt8>, _ value: String?) -> Bool {
    guard let value, (1...79).contains(keyword.count) else { return false }
    // ImageMagick's form: lines with a name and a length, then hexadecimal digits.
    func rawProfile() -> [UInt8] {
      let lines = value.utf8.split(separator: 10).dropFirst(2)
      let digits = lines.joined().compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
      return (0..<digits.count / 2).map { UInt8(digits[2 * $0] << 4 | digits[2 * $0 + 1]) }
    }
    switch keyword.latin1Text {
    case Self.xmpKeyword: metadata.xmp = Array(value.utf8)
    case "Raw profile type xmp": metadata.xmp = metadata.xmp ?? rawProfile()
    case "Raw profile type exif", "Raw profile type APP1":
      let bytes = rawProfile()
      if !metadata.hasEXIF, !bytes.has("http:") { metadata.setEXIF(bytes) }
    case let name where name.hasPrefix("Raw profile type"):
      // Any other may hold a thumbnail.
      if name.hasSuffix(" iptc"), !rawProfile().containsPicture { fallthrough }
    default: metadata.texts.append(ImageMetadata.Text(keyword: keyword.latin1Text, value: value))
    }
    return true
  }

  private mutating func decompress(_ packed: ArraySlice<UInt8>) -> [UInt8]? {
    let limit = min(budget, ICCProfile.sizeLimit)
    let bytes = Zlib.decompress(Array(packed), limit: limit)
    budget -= bytes?.count ?? min(limit, 1024 * packed.count)
    return bytes
  }

  /// Whole pixels per metre cannot express 72 or 300 per inch, so the whole number that rounds to them is taken.
  private static func perInch(perMetre: Int) -> Double {
    let exact = Double(perMetre) * 0.0254
    return abs(exact - exact.rounded()) <= 0.0127 ? exact.rounded() : exact
  }
}
