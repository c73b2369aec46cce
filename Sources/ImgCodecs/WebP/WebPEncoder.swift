import CCodecs
import ImgPixels

/// Writes WebP files through libwebp, which needs the whole picture.
struct WebPEncoder {
  let job: EncodingJob

  func encode(_ pixels: ByteBuffer, to output: ByteOutput) throws {
    guard job.colorTags.iccProfile != nil || job.metadata.exif != nil || job.metadata.xmp != nil else {
      return try withFile(of: pixels) { try output.write($0) }
    }
    try compress(pixels) { image, hasAlpha in
      try writeExtended(byteCount: image.count, hasAlpha: hasAlpha, isAnimated: false, to: output) {
        try output.write(image)
      }
    }
  }

  /// Gives `body` the chunks that hold the pixels, and whether they have alpha.
  func compress<Value>(_ pixels: ByteBuffer, _ body: (UnsafeRawBufferPointer, Bool) throws -> Value) throws
    -> Value
  {
    try withFile(of: pixels) { file in
      // libwebp uses the extended form for lossy pixels with alpha.
      let isExtended = file.has("VP8X", at: 12)
      let hasAlpha = isExtended || file.has("VP8L", at: 12) && file[24] & 0x10 != 0
      return try body(UnsafeRawBufferPointer(rebasing: file[(isExtended ? 30 : 12)...]), hasAlpha)
    }
  }

  /// Writes the form of file that metadata and animation need, around the `byteCount` bytes that `writeImage` writes.
  func writeExtended(
    byteCount: Int, hasAlpha: Bool, isAnimated: Bool, to output: ByteOutput, writeImage: () throws -> Void
  ) throws {
    let (profile, exif, xmp) = (job.colorTags.iccProfile, job.metadata.exif, job.metadata.xmp)
    let flags: [(Bool, Int)] = [
      (profile != nil, 0x20), (hasAlpha, 0x10), (exif != nil, 0x08), (xmp != nil, 0x04), (isAnimated, 0x02),
    ]
    let features = [UInt8](littleEndian: flags.reduce(0) { $0 | ($1.0 ? $1.1 : 0) }, size: 4)
    let size = [UInt8](littleEndian: job.raster.width - 1, job.raster.height - 1, size: 3)
    let before = "WEBP".latin1 + Self.chunk("VP8X", features + size) + Self.chunk("ICCP", profile)
    let after = Self.chunk("EXIF", exif) + Self.chunk("XMP ", xmp)
    try output.write(
      "RIFF".latin1 + [UInt8](littleEndian: before.count + byteCount + after.count, size: 4) + before)
    try writeImage()
    try output.write(after)
  }

  static func chunk(_ type: String, _ content: [UInt8]?) -> [UInt8] {
    guard let content else { return [] }
    let padding = [UInt8](repeating: 0, count: content.count & 1)
    return type.latin1 + [UInt8](littleEndian: content.count, size: 4) + content + padding
  }

  private func withFile<Value>(of pixels: ByteBuffer, _ body: (UnsafeRawBufferPointer) throws -> Value) throws
    -> Value
  {
    var (bytes, count): (UnsafeMutablePointer<UInt8>?, Int) = (nil, 0)
    defer { withExtendedLifetime(pixels) {} }
    // An effort of 6 is libwebp's own default.
    try FileProblem.checkEncoding(
      imgdsl_webp_encode(
        imgdsl_webp_pixels(pixels, raster: job.raster), job.isLossless, Int32(job.quality),
        Int32(job.effort ?? 6), &bytes, &count))
    defer { imgdsl_webp_free(bytes) }
    return try body(UnsafeRawBufferPointer(start: bytes, count: count))
  }
}
