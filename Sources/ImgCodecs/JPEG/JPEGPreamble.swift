import ImgPixels

/// The segments that come before a JPEG's tables, which hold its profile and metadata.
enum JPEGPreamble {
  private static let capacity = 65_533

  static func bytes(for job: EncodingJob) throws(FileProblem) -> [UInt8] {
    var bytes: [UInt8] = [0xFF, 0xD8]
    func add(_ marker: UInt8, _ content: [UInt8]) {
      bytes += [0xFF, marker] + [UInt8](bigEndian: content.count + 2, size: 2) + content
    }
    func parts(of whole: [UInt8], size: Int) -> [ArraySlice<UInt8>] {
      stride(from: 0, to: whole.count, by: size).map { whole[$0...].prefix(size) }
    }
    let metadata = job.metadata
    let density = [metadata.density?.x, metadata.density?.y].map {
      Int(saturating: $0 ?? 1).clamped(to: 1...65_535)
    }
    let unit: UInt8 = metadata.density == nil ? 0 : 1
    add(0xE0, "JFIF\0".latin1 + [1, 2, unit] + [UInt8](bigEndian: density[0], density[1], 0, size: 2))
    if let exif = try exif(for: job) { add(0xE1, JPEGStructure.exifName.latin1 + exif) }
    if let xmp = metadata.xmp {
      guard let split = ExtendedXMP(splitting: xmp, limit: capacity - 31) else {
        throw .metadataTooLarge(.jpeg, part: "XMP data")
      }
      add(0xE1, JPEGStructure.xmpName.latin1 + split.standard)
      let name = JPEGStructure.extendedXMPName.latin1 + split.name.latin1
      for part in parts(of: split.extended, size: capacity - name.count - 8) {
        add(0xE1, name + [UInt8](bigEndian: split.extended.count, part.startIndex, size: 4) + part)
      }
    }
    let profile = parts(of: job.colorTags.iccProfile ?? [], size: capacity - 14)
    guard profile.count <= 255 else { throw .encodingFailed("its colour profile is too large for JPEG") }
    for (index, part) in profile.enumerated() {
      add(0xE2, JPEGStructure.profileName.latin1 + [UInt8(index + 1), UInt8(profile.count)] + part)
    }
    for part in parts(of: metadata.photoshopResources, size: capacity - 14) {
      add(0xED, JPEGStructure.photoshopName.latin1 + part)
    }
    return bytes
  }

  /// With the fields that EXIF requires of a JPEG file.
  private static func exif(for job: EncodingJob) throws(FileProblem) -> [UInt8]? {
    var metadata = job.metadata
    guard !metadata.tags.isEmpty else { return nil }
    metadata.tags.setDensity(metadata.density, placeholder: 72)
    metadata.tags.fields[Tag.chromaPositioning] = .shorts([1])
    if metadata.tags.children[Tag.exif]?.isEmpty == false {
      let required: [Int: TagDirectory.Field] = [
        Tag.components: .undefined(job.raster.layout.isGray ? [1, 0, 0, 0] : [1, 2, 3, 0]),
        Tag.pixelWidth: .shorts([job.raster.width]), Tag.pixelHeight: .shorts([job.raster.height]),
      ]
      metadata.tags.children[Tag.exif]?.fields.merge(required) { $1 }
    }
    metadata.tags.addRequiredFields(hasProfile: job.colorTags.iccProfile != nil)
    let limit = capacity - JPEGStructure.exifName.count
    if let exif = metadata.exif, exif.count <= limit { return exif }
    metadata.tags.children[Tag.exif]?.fields[Tag.makerNote] = nil
    guard let exif = metadata.exif, exif.count <= limit else {
      throw .metadataTooLarge(.jpeg, part: "EXIF data")
    }
    return exif
  }
}
