import ImgPixels

/// A part's compressed chunks under a new header, for the library's RGBA interface.
///
/// That interface rebuilds colour from luminance and chroma, and decodes DWA in versions whose core cannot. But it
/// reads only the first part of a file, and only the channels outside any layer.
struct EXRPlainCopy: Sendable {
  let part: EXRPart
  let layer: EXRLayer
  private let header: EXRHeader

  init(_ part: EXRPart, layer: EXRLayer) throws(FileProblem) {
    guard let channels = Self.channels(of: part, bringingOut: layer) else {
      let feature =
        layer.hasChroma
        ? "luminance and chroma in this arrangement of channels"
        : "DWA compression with this arrangement of channels, which needs OpenEXR 3.2 or later"
      throw .unsupported(.exr, feature: feature)
    }
    var header = EXRHeader(
      width: part.data.x.count, height: part.data.y.count, channels: channels, compression: part.compression,
      tileSize: part.header.isTiled ? part.chunkSize : nil)
    // They give the weights of luminance.
    if part.header.primaries != nil {
      header.attributes["chromaticities"] = part.header.attributes["chromaticities"]
    }
    (self.part, self.layer, self.header) = (part, layer, header)
  }

  /// New names that keep the channels' order, and the endings by which DWA chooses a method for each.
  private static func channels(of part: EXRPart, bringingOut layer: EXRLayer) -> [EXRChannel]? {
    let used = layer.samples.compactMap { $0 }
    let (known, old) = (layer.hasChroma ? ["Y", "RY", "BY", "A"] : ["R", "G", "B", "Y", "A"], part.channels)
    guard used.allSatisfy({ known.contains(old[$0].suffix) }) else { return nil }
    guard !layer.name.isEmpty else { return old }
    // DWA stores layers of red, green and blue in the order of their names, and the unnamed one first.
    let earlier = old.filter { $0.layer.utf8.lexicographicallyPrecedes(layer.name.utf8) }
    if part.compression.isDWA, earlier.contains(where: { ["r", "red"].contains($0.suffix.lowercased()) }) {
      return nil
    }
    let first = used.min() ?? 0
    let new = old.enumerated().map { index, channel in
      var channel = channel
      channel.name =
        channel.layer == layer.name ? channel.suffix : (index < first ? "!." : "~.") + channel.name
      return channel
    }
    return EXRChannel.list(new.flatMap(\.encoded) + [0]) == new ? new : nil
  }

  /// Gives the copy's bytes in order.
  func write(from source: ByteSource, to append: ([UInt8]) throws(FileProblem) -> Void) throws(FileProblem) {
    var contents: [Range<Int>] = []
    for offset in try part.chunkOffsets() { contents.append(try part.content(ofChunkAt: offset)) }
    guard contents.reduce(0, { $0 + $1.count }) <= source.count else {
      throw .damaged(.exr, cause: "its chunks overlap")
    }
    let placeSize = header.isTiled ? 16 : 4
    try append(header.preamble(chunkSizes: contents.map { placeSize + 4 + $0.count }))
    for content in contents {
      var chunk = try source.bytes(
        at: content.lowerBound - 4 - placeSize, count: placeSize + 4 + content.count)
      guard chunk.count >= placeSize else { throw .cutOff(.exr) }
      // A band's place is its first row, and the copy's rows count from zero.
      if !header.isTiled {
        chunk.replaceSubrange(
          ..<4, with: [UInt8](littleEndian: chunk.signed(at: 0) - part.data.y.lowerBound, size: 4))
      }
      try append(chunk)
    }
  }
}
