import ImgPixels

/// The application segments of a JPEG file, which hold its profile and metadata.
enum JPEGSegments {
  private static let capacity = 65_533
  private static let exifName = "Exif\0\0"
  private static let xmpName = "http://ns.adobe.com/xap/1.0/\0"
  private static let profileName = "ICC_PROFILE\0"

  /// Adds what the segments say to `header`. libjpeg has accepted the file, so its structure is sound.
  static func read(from source: ByteSource, into header: inout ImageHeader) throws(FileProblem) {
    var profileParts: [[UInt8]] = []
    var (offset, budget) = (2, 2 * ICCProfile.sizeLimit)
    while budget > 0 {
      let head = try source.bytes(at: offset, count: 4)
      guard head.count == 4, !head.has("\u{FF}\u{DA}") else { break }
      // Stray bytes, and markers that have no content.
      guard head[0] == 0xFF, (0xC0...0xFE).contains(head[1]), !(0xD0...0xD9).contains(head[1]) else {
        (offset, budget) = (offset + 1, budget - 256)
        continue
      }
      let size = max(0, head.integer(at: 2, size: 2) - 2)
      let content = [0xE1, 0xE2, 0xED].contains(head[1]) ? try source.bytes(at: offset + 4, count: size) : []
      switch head[1] {
      case 0xE1 where content.has("Exif\0") && header.metadata.originalEXIF == nil:
        header.metadata.setEXIF(content)
      case 0xE1 where content.has(xmpName): header.metadata.xmp = Array(content.dropFirst(xmpName.count))
      case 0xE2 where content.has(profileName) && content.count > 14:
        profileParts.append(Array(content[12...]))
      case 0xED: header.metadata.iptc.append(content)
      default: break
      }
      (offset, budget) = (offset + 4 + size, budget - content.count - 256)
    }
    guard !profileParts.isEmpty else { return }
    // Each part starts with its number, from 1, and the number of parts.
    profileParts.sort { $0[0] < $1[0] }
    if profileParts.enumerated().allSatisfy({ $1[0] == $0 + 1 && $1[1] == profileParts.count }) {
      header.colorTags.iccProfile = profileParts.flatMap { $0.dropFirst(2) }
    } else {
      header.warnings.append("its colour profile is incomplete, and was ignored")
    }
  }

  /// The start of a file, up to its tables.
  static func preamble(for job: EncodingJob) throws(FileProblem) -> [UInt8] {
    var bytes: [UInt8] = [0xFF, 0xD8]
    func add(_ marker: UInt8, _ content: [UInt8], what: String) throws(FileProblem) {
      guard content.count <= capacity else {
        throw .metadataTooLarge(.jpeg, part: what)
      }
      bytes += [0xFF, marker] + [UInt8](bigEndian: content.count + 2, size: 2) + content
    }
    let metadata = job.metadata
    let density = [metadata.density?.x, metadata.density?.y].map {
      Int(saturating: $0 ?? 1).clamped(to: 1...65_535)
    }
    let unit: UInt8 = metadata.density == nil ? 0 : 1
    let jfif = "JFIF\0".latin1 + [1, 2, unit] + [UInt8](bigEndian: density[0], density[1], 0, size: 2)
    try add(0xE0, jfif, what: "density")
    if let exif = metadata.exif { try add(0xE1, exifName.latin1 + exif, what: "EXIF data") }
    if let xmp = metadata.xmp { try add(0xE1, xmpName.latin1 + xmp, what: "XMP data") }
    let (profile, partSize) = (job.colorTags.iccProfile ?? [], capacity - 14)
    let partCount = profile.count.dividedRoundingUp(by: partSize)
    guard partCount <= 255 else { throw .encodingFailed("its colour profile is too large for JPEG") }
    for part in 0..<partCount {
      let name = profileName.latin1 + [UInt8(part + 1), UInt8(partCount)]
      try add(0xE2, name + profile.dropFirst(part * partSize).prefix(partSize), what: "colour profile")
    }
    for segment in metadata.iptc { try add(0xED, segment, what: "IPTC data") }
    return bytes
  }
}
