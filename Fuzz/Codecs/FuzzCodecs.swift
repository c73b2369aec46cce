/// The one build of the loops that the fuzzer has.
package struct Loops: CodecLoops {}

enum InstructionSet {
  case preferred

  var loops: any CodecLoops { Loops() }
}

/// Runs the target that `FUZZ_TARGET` names.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzzCodecs(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  switch environmentVariable("FUZZ_TARGET") {
  case "metadata": fuzzMetadata(bytes)
  case "cube": _ = try? ColorLookupTable(bytes: withRightChecksums(bytes)).cubeFile()
  case "jpeg": fuzzJPEG(bytes)
  case "heif": fuzzContainer(bytes)
  case "png-read": fuzzUnfiltering(bytes)
  case "png-write": fuzzDeflating(bytes)
  // Wrong checksums have paths of their own.
  default: fuzzImage(bytes.count.isMultiple(of: 8) ? bytes : withRightChecksums(bytes))
  }
  return 0
}

private func pixels(_ reader: any RowReader, _ raster: Raster) throws -> [UInt8] {
  var pixels = [UInt8](repeating: 0, count: raster.byteCount)
  try reader.readRows(raster.height, into: &pixels)
  try reader.finish()
  return pixels
}

private func fuzzImage(_ bytes: [UInt8]) {
  _ = FileSignature.kindOfNonRecipe(bytes)
  let options = ImageFile.Options(maxPixels: 40_000, frame: [1, 0, nil][bytes.count % 3])
  guard let file = try? ImageFile(bytes: bytes, options: options) else { return }
  let whole = PixelRect(width: file.raster.width, height: file.raster.height)
  let size = SIMD2(Double(whole.width), Double(whole.height)) / Double(bytes.count % 20 + 1)
  let source = file.source(for: DecodingRequest(region: whole, size: size))?.rows ?? file.source
  precondition(source.readerByteCount >= 0)
  _ = try? pixels(source.makeReader(), source.raster)
  if file.timeline != nil, (try? file.checkLength(maxPixels: options.maxPixels)) != nil {
    for frame in [0, 1, file.frameCount - 1, 1] { _ = try? pixels(file.frame(at: frame).source.makeReader(), file.raster) }
  }
  _ = file.colorProfile.storable(in: .jpeg, isGray: false)
  rewrite(file.metadata, seed: bytes.count)
}

/// Also takes the verifier and the search for a second picture where libjpeg would have stopped first.
private func fuzzJPEG(_ bytes: [UInt8]) {
  fuzzImage(bytes)
  guard let source = try? ByteSource(bytes: bytes) else { return }
  _ = try? JPEGStructure(source).startOfNextPicture(in: source)
  guard let file = try? JPEGDecoder(source, options: ImageFile.Options(maxPixels: 40_000)) else { return }
  _ = try? JPEGVerifier(source, raster: file.header.raster)
  compareEntrances(of: file, seed: bytes.count)
}

/// Wherever libjpeg reads a file from the top, a helper and a start further down must give the same pixels.
private func compareEntrances(of file: JPEGDecoder, seed: Int) {
  let (raster, rowSize) = (file.header.raster, file.header.raster.width * file.header.colorCount)
  func rows(from top: Int, helperByteLimit: Int?) throws -> [[UInt8]] {
    let region = PixelRect(minX: 0, minY: top, maxX: raster.width, maxY: raster.height)
    let job = DecodingJob(part: file.wholePicture, warn: { _ in }, threadCount: 2, region: region)
    let reader = try JPEGReader(file, job: job, helperByteLimit: helperByteLimit)
    let rows = try region.rows.map { _ in
      while reader.lookahead?.advance() == true {}
      var row = [UInt8](repeating: 0, count: rowSize)
      try reader.readRows(1, into: &row)
      return row
    }
    try reader.finish()
    return rows
  }
  guard file.readsRegions else { return }
  let top = seed % 3 == 0 ? seed % raster.height : 0
  let entered = try? rows(from: top, helperByteLimit: rowSize * (seed % 20 + 1))
  guard let whole = try? rows(from: 0, helperByteLimit: nil) else { return }
  precondition(entered == Array(whole[top...]), "an entrance changes pixels")
}

/// Only imgdsl's own reading of the boxes, without libheif or libavif.
private func fuzzContainer(_ bytes: [UInt8]) {
  guard let container = try? HEIFContainer(ByteSource(bytes: bytes), format: .heic) else { return }
  _ = (container.companions, container.hasGainMap)
  _ = AVIFTracks(container.file.bytes)?.timeline(frameCount: 3)
  let primary = container.primaryItem ?? 0
  _ = try? HEIFFraming(width: 96, height: 64, properties: container.properties(of: primary))
  _ = container.inputs(of: primary).first.flatMap(container.size)
  _ = container.hasAlpha(primary)
  container.hideFraming(of: primary)
  container.hideToneMaps()
}

/// Without this, nearly every change to a PNG would stop at a checksum.
private func withRightChecksums(_ bytes: [UInt8]) -> [UInt8] {
  guard bytes.starts(with: PNGChunk.signature), let source = try? ByteSource(bytes: bytes) else {
    return bytes
  }
  var repaired = PNGChunk.signature
  while let chunk = try? PNGChunk(in: source, at: repaired.count) {
    repaired += PNGChunk.encoded(chunk.type, Array(bytes[chunk.start...].prefix(chunk.length)))
  }
  return repaired + bytes[repaired.count...]
}

/// Two bytes choose a shape, and the rest fill as many rows as they can.
private func raster(for bytes: [UInt8], extraPerRow: Int) -> Raster? {
  guard bytes.count > 2 else { return nil }
  var raster = Raster(
    width: Int(bytes[0]) + 1, height: 0, layout: ChannelLayout(channelCount: Int(bytes[1] & 3) + 1),
    sampleType: bytes[1] & 4 == 0 ? .uint8 : .uint16)
  raster.height = (bytes.count - 2) / (raster.bytesPerRow + extraPerRow)
  return raster.height > 0 ? raster : nil
}

private func readBothWays(_ file: [UInt8], _ raster: Raster) -> (fast: [UInt8]?, libpng: [UInt8]?) {
  let fast = try? pixels(ImageFile(bytes: file).source.makeReader(), raster)
  return (fast, try? pixels(LibPNGReader(ByteSource(bytes: file), raster: raster), raster))
}

private func fuzzUnfiltering(_ bytes: [UInt8]) {
  guard let raster = raster(for: bytes, extraPerRow: 1) else { return }
  var rows = Array(bytes[2...])
  for row in 0..<raster.height { rows[row * (raster.bytesPerRow + 1)] %= 5 }
  let job = EncodingJob(
    format: .png, raster: raster, quality: 1, isLossless: true, effort: nil, colorTags: ColorTags(),
    metadata: ImageMetadata())
  guard let preamble = try? PNGPreamble.bytes(for: job), let data = try? Zlib.compress(rows, level: 0) else {
    return
  }
  let read = readBothWays(preamble + PNGChunk.encoded("IDAT", data) + PNGChunk.encoded("IEND", []), raster)
  precondition(read.fast != nil && read.fast == read.libpng, "the fast path differs from libpng")
}

private func fuzzDeflating(_ bytes: [UInt8]) {
  // Repeats make a picture large enough to pass the coder's window, and to be left to it alone.
  let long = Array(repeatElement(bytes, count: bytes.count % 7 + 1).joined())
  guard let raster = raster(for: long, extraPerRow: 0) else { return }
  let original = Array(long[2...].prefix(raster.byteCount))
  var rows = original
  do {
    let effort = Int(long[1] >> 3) % 5 + 1
    let writer = try ImageWriter(to: .memory, format: .png, raster: raster, options: .init(effort: effort))
    try rows.withUnsafeMutableBytes { try writer.prepare(RowChunk(rows: 0..<raster.height, bytes: $0))() }
    try writer.commit()
    let read = readBothWays(writer.bytes, raster)
    precondition(read.fast == original && read.libpng == original, "the pixels changed")
  } catch {
    preconditionFailure("\(error)")
  }
}
