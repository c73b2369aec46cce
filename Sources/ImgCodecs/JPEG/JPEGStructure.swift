/// What the segments before a JPEG file's first scan say. libjpeg judges whether they are in order.
struct JPEGStructure {
  static let exifName: String = "Exif\0\0"
  static let xmpName: String = "http://ns.adobe.com/xap/1.0/\0"
  static let extendedXMPName: String = "http://ns.adobe.com/xmp/extension/\0"
  static let profileName: String = "ICC_PROFILE\0"
  static let photoshopName: String = "Photoshop 3.0\0"

  private(set) var precision = 8
  private(set) var isLossless = false
  private(set) var isHierarchical = false
  private(set) var hasStrayBytes = false
  private(set) var profile: [UInt8]?
  private(set) var metadata = ImageMetadata()
  private var scanStart = 0
  private var hasAttachedPictures = false
  private var profileParts: [[UInt8]] = []
  private var xmpParts: [[UInt8]] = []

  init(_ source: ByteSource) throws(FileProblem) {
    var (cursor, budget) = (JPEGCursor(source, at: 2), 2 * ICCProfile.sizeLimit)
    while budget > 0, case (let code?, let strayCount, _) = cursor.nextMarker() {
      if strayCount > 0 { hasStrayBytes = true }
      let place = cursor.segment(of: code)
      scanStart = place.upperBound
      if code == 0xDA { break }
      let isWanted = [0xE1, 0xE2, 0xED].contains(code) || Self.startsFrame(code)
      let content = isWanted ? try source.bytes(at: place.lowerBound, count: place.count) : []
      guard !isWanted || content.count == place.count else { throw .cutOff(.jpeg) }
      take(code, content)
      if code == 0xE2, content.has("MPF\0") {
        try findGainMap(index: content, at: place.lowerBound, in: source)
      }
      budget -= content.count + 256
    }
    try joinProfile()
    joinExtendedXMP()
  }

  /// Where a second file starts in a stream of them. Pictures that a camera attached to this one do not count.
  func startOfNextPicture(in source: ByteSource) -> Int? {
    guard !hasAttachedPictures, !metadata.hasEXIF, metadata.xmp == nil else { return nil }
    var cursor = JPEGCursor(source, at: scanStart)
    while let code = cursor.nextMarker().code {
      if code == 0xD9 { return cursor.offset }
      _ = cursor.segment(of: code)
    }
    return nil
  }

  private static func startsFrame(_ code: UInt8) -> Bool {
    code >> 4 == 0xC && (code == 0xC0 || code & 3 != 0)
  }

  private mutating func take(_ code: UInt8, _ content: [UInt8]) {
    switch code {
    case 0xE1 where content.has("Exif\0") && !metadata.hasEXIF: metadata.setEXIF(content)
    case 0xE1 where content.has(Self.xmpName): metadata.xmp = Array(content.dropFirst(Self.xmpName.count))
    case 0xE1 where content.has(Self.extendedXMPName):
      xmpParts.append(Array(content.dropFirst(Self.extendedXMPName.count)))
    case 0xE2 where content.has(Self.profileName) && content.count > 14:
      profileParts.append(Array(content[12...]))
    case 0xE2 where content.has("urn:iso:std:iso:ts:21496:-1"): metadata.hasAttachedGainMap = true
    case 0xED where content.has(Self.photoshopName):
      metadata.photoshopResources += content.dropFirst(Self.photoshopName.count)
    case 0xDE: isHierarchical = true
    case _ where Self.startsFrame(code):
      precision = Int(content.first ?? 8)
      isLossless = code & 3 == 3
      if code & 4 != 0 { isHierarchical = true }
    default: break
    }
  }

  /// Apple names its gain map only in the attached picture's own XMP.
  private mutating func findGainMap(index: [UInt8], at offset: Int, in source: ByteSource) throws(FileProblem)
  {
    guard !hasAttachedPictures, var reader = TagReader(try ByteSource(bytes: Array(index[4...]))) else {
      return
    }
    hasAttachedPictures = true
    let entries = reader.directory(at: reader.firstOffset, following: []).fields[0xB002]?.bytes ?? []
    for entry in stride(from: 16, to: min(entries.count, 128), by: 16) {
      let start = offset + 4 + entries.integer(at: entry + 8, size: 4, isBigEndian: reader.isBigEndian)
      if try source.bytes(at: start, count: 4096).firstOffset(of: "GainMap") != nil {
        metadata.hasAttachedGainMap = true
      }
    }
  }

  /// Each part starts with its number, from 1, and the number of parts. Some programs miscount or repeat them.
  private mutating func joinProfile() throws(FileProblem) {
    guard !profileParts.isEmpty else { return }
    profileParts.sort { $0[0] < $1[0] }
    if profileParts.enumerated().allSatisfy({ $1[0] == $0 + 1 && $1[1] == profileParts.count }) {
      profile = profileParts.flatMap { $0.dropFirst(2) }
      return
    }
    var seen: Set<[UInt8]> = []
    let bytes = profileParts.filter { seen.insert($0).inserted }.flatMap { $0.dropFirst(2) }
    let size = bytes.integer(at: 0, size: 4)
    guard bytes.has("acsp", at: 36), size <= bytes.count else {
      throw .damaged(.jpeg, cause: "its colour profile is incomplete")
    }
    profile = Array(bytes.prefix(size))
  }

  /// Each part starts with a name of 32 bytes, the length of the whole and its own offset.
  private mutating func joinExtendedXMP() {
    guard let xmp = metadata.xmp, let pointer = xmp.firstOffset(of: "HasExtendedXMP") else { return }
    let reference = Array(xmp[pointer...].prefix(128))
    let parts = xmpParts.filter {
      $0.count > 40 && reference.firstOffset(of: $0.prefix(32).latin1Text) != nil
    }
    var whole: [UInt8] = []
    for part in parts.sorted(by: { $0.integer(at: 36, size: 4) < $1.integer(at: 36, size: 4) })
    where part.integer(at: 36, size: 4) == whole.count {
      whole += part[40...]
    }
    guard let length = parts.first?.integer(at: 32, size: 4) else { return }
    if whole.count == length { metadata.extendedXMP = whole } else { metadata.isDamaged = true }
  }
}
