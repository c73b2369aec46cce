import CCodecs
import ImgPixels

extension ImageHeader {
  /// Takes the profile and metadata of a file whose own header says how to turn it. EXIF's orientation only repeats
  /// that, and is not applied.
  mutating func take(_ attachments: imgdsl_attachments, orientation: Orientation) {
    func bytes(_ block: imgdsl_block, _ name: String) -> [UInt8]? {
      if block.count > ICCProfile.sizeLimit { warn("its \(name) is too large, and was ignored") }
      guard (1...ICCProfile.sizeLimit).contains(block.count) else { return nil }
      return Array(UnsafeBufferPointer(start: block.start, count: block.count))
    }
    colorTags.iccProfile = bytes(attachments.profile, "colour profile")
    metadata.xmp = bytes(attachments.xmp, "XMP data")
    if let exif = bytes(attachments.exif, "EXIF data") {
      // The data follows a number that says where it starts, which many programs get wrong.
      let start = (0..<64).first { exif.has("II*\0", at: $0) || exif.has("MM\0*", at: $0) }
      metadata.setEXIF(Array(exif.dropFirst(start ?? 0)))
    }
    metadata.tags.fields[Tag.orientation] = .shorts([orientation.rawValue])
  }
}

extension EncodingJob {
  /// Lends the profile and the metadata to a shim.
  func withAttachments<Value>(
    profile: [UInt8]?, exifPrefix: [UInt8] = [], _ body: (imgdsl_attachments) throws -> Value
  ) throws -> Value {
    let buffers = try [profile, metadata.exif.map { exifPrefix + $0 }, metadata.xmp].map {
      try ByteBuffer($0 ?? [])
    }
    defer { withExtendedLifetime(buffers) {} }
    return try body(imgdsl_attachments(buffers))
  }
}

extension imgdsl_attachments {
  /// The profile, the EXIF data and the XMP data.
  init(_ buffers: [ByteBuffer]) {
    let blocks = buffers.map { imgdsl_block(start: $0.start, count: $0.count) }
    self.init(profile: blocks[0], exif: blocks[1], xmp: blocks[2])
  }
}
