/// Takes the same bytes for every kind of metadata.
func fuzzMetadata(_ bytes: [UInt8]) {
  var metadata = ImageMetadata()
  metadata.setEXIF(bytes)
  metadata.xmp = bytes
  metadata.extendedXMP = bytes.count.isMultiple(of: 3) ? bytes : nil
  metadata.photoshopResources = bytes
  metadata.texts = [.init(keyword: "Creation Time", value: bytes.prefix(120).text)]
  rewrite(metadata, seed: bytes.count)
  // A small limit stands in for a JPEG segment, which is longer than any input here.
  if let split = ExtendedXMP(splitting: bytes, limit: 700) {
    precondition(split.standard.count <= 700, "the standard part is too long")
    _ = XMPPacket(split.standard)?.merging(split.extended)
  }
}

/// Writes the metadata into a file, and reads it back.
func rewrite(_ metadata: ImageMetadata, seed: Int) {
  let format: ImageFormat = [.png, .jpeg, .webp, .tiff][seed / 3 % 4]
  let policy: MetadataPolicy = [.basic, .camera, .all, .all, .all][seed % 5]
  let raster = Raster(width: 1, height: 1, layout: .rgb, sampleType: .uint8)
  let options = ImageWriter.Options(effort: 0, metadataPolicy: policy, metadata: metadata)
  guard let writer = try? ImageWriter(to: .memory, format: format, raster: raster, options: options) else { return }
  var pixel: [UInt8] = [1, 2, 3]
  do {
    try pixel.withUnsafeMutableBytes { try writer.prepare(RowChunk(rows: 0..<1, bytes: $0))() }
    try writer.commit()
    let file = try ImageFile(bytes: writer.bytes)
    precondition(file.orientation == .upright, "the orientation was kept")
    precondition(policy == .all || !file.metadata.hasLocation, "the position was kept")
    precondition(file.colorSpace == .sRGB, "the old colour space was kept")
  } catch {
    preconditionFailure("\(error)")
  }
}
