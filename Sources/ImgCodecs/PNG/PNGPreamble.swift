import ImgPixels

/// The chunks that come before a PNG's pixels.
enum PNGPreamble {
  static func bytes(for job: EncodingJob, palette: ColorPalette? = nil) throws(FileProblem) -> [UInt8] {
    let (raster, tags, metadata) = (job.raster, job.colorTags, job.metadata)
    var bytes = PNGChunk.signature
    func add(_ type: String, _ content: [UInt8]?) {
      if let content { bytes += PNGChunk.encoded(type, content) }
    }
    let colorType: UInt8 =
      palette != nil ? 3 : (raster.layout.isGray ? 0 : 2) + (raster.layout.hasAlpha ? 4 : 0)
    let depth = UInt8(palette?.pngDepth ?? 8 * raster.sampleType.byteCount)
    add("IHDR", [UInt8](bigEndian: raster.width, raster.height, size: 4) + [depth, colorType, 0, 0, 0])
    add("cICP", tags.codePoints)
    if let profile = tags.iccProfile {
      add("iCCP", "ICC profile\0\0".latin1 + (try Zlib.compress(profile)))
    } else {
      add("sRGB", tags.renderingIntent)
    }
    add("gAMA", tags.gamma)
    add("cHRM", tags.chromaticities)
    add("PLTE", palette?.rgbBytes)
    if let alphas = palette?.colors.map(\.w).prefix(while: { $0 < 255 }), !alphas.isEmpty {
      add("tRNS", Array(alphas))
    }
    if let density = metadata.density {
      let (x, y) = (Int(saturating: density.x / 0.0254), Int(saturating: density.y / 0.0254))
      add("pHYs", [UInt8](bigEndian: x, y, size: 4) + [1])
    }
    add("eXIf", metadata.exif)
    add("iTXt", metadata.xmp.map { internationalText(PNGAncillary.xmpKeyword, $0) })
    for text in metadata.texts {
      if text.value.unicodeScalars.allSatisfy({ $0.value < 256 }) {
        add("tEXt", text.keyword.latin1 + [0] + text.value.latin1)
      } else {
        add("iTXt", internationalText(text.keyword, Array(text.value.utf8)))
      }
    }
    return bytes
  }

  private static func internationalText(_ keyword: String, _ utf8: [UInt8]) -> [UInt8] {
    keyword.latin1 + [0, 0, 0, 0, 0] + utf8
  }
}
