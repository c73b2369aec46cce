import CCodecs
import ImgPixels

/// Writes WebP files through libwebp, which needs the whole picture.
struct WebPEncoder {
  let job: EncodingJob

  func encode(_ pixels: ByteBuffer, to output: ByteOutput) throws {
    var (bytes, count): (UnsafeMutablePointer<UInt8>?, Int) = (nil, 0)
    // An effort of 6 is libwebp's own default.
    try FileProblem.checkEncoding(
      imgdsl_webp_encode(
        imgdsl_webp_pixels(pixels, raster: job.raster), job.isLossless, Int32(job.quality),
        Int32(job.effort ?? 6),
        &bytes, &count))
    defer { imgdsl_webp_free(bytes) }
    let file = UnsafeRawBufferPointer(start: bytes, count: count)
    let (profile, exif, xmp) = (job.colorTags.iccProfile, job.metadata.exif, job.metadata.xmp)
    guard profile != nil || exif != nil || xmp != nil else { return try output.write(file) }

    // Metadata needs the extended form, which libwebp has already used if it wrote lossy pixels with alpha.
    let isExtended = file.has("VP8X", at: 12)
    let hasAlpha = isExtended || file.has("VP8L", at: 12) && file[24] & 0x10 != 0
    let flags = [(profile != nil, 0x20), (hasAlpha, 0x10), (exif != nil, 0x08), (xmp != nil, 0x04)]
    let features = [UInt8](littleEndian: flags.reduce(0) { $0 | ($1.0 ? $1.1 : 0) }, size: 4)
    let size = [UInt8](littleEndian: job.raster.width - 1, job.raster.height - 1, size: 3)
    let before = "WEBP".latin1 + chunk("VP8X", features + size) + chunk("ICCP", profile)
    let image = UnsafeRawBufferPointer(rebasing: file[(isExtended ? 30 : 12)...])
    let after = chunk("EXIF", exif) + chunk("XMP ", xmp)
    try output.write(
      "RIFF".latin1 + [UInt8](littleEndian: before.count + image.count + after.count, size: 4) + before)
    try output.write(image)
    try output.write(after)
  }

  private func chunk(_ type: String, _ content: [UInt8]?) -> [UInt8] {
    guard let content else { return [] }
    let padding = [UInt8](repeating: 0, count: content.count & 1)
    return type.latin1 + [UInt8](littleEndian: content.count, size: 4) + content + padding
  }
}
