import ImgPixels

/// Plays an animated PNG up to a frame.
struct PNGAnimation {
  let source: ByteSource
  let structure: PNGStructure
  /// The canvas, which has alpha.
  let raster: Raster

  func canvas(showing last: Int) throws -> ByteBuffer {
    let canvas = try ByteBuffer(count: raster.byteCount, zeroed: true)
    for (index, frame) in structure.frames.prefix(last + 1).enumerated() {
      let numbers = [4, 8, 12, 16].map { frame.control.integer(at: $0, size: 4) }
      let area = PixelRect(x: numbers[2], y: numbers[3], width: numbers[0], height: numbers[1])
      guard !area.isEmpty, area.maxX <= raster.width, area.maxY <= raster.height else {
        throw FileProblem.damaged(.png, cause: "frame \(index) lies outside the picture")
      }
      func row(_ y: Int) -> UnsafeMutableRawPointer {
        UnsafeMutableRawPointer(canvas.start) + (area.minY + y) * raster.bytesPerRow + area.minX
          * raster.bytesPerPixel
      }
      // A frame that is disposed of, by clearing its area (1) or by restoring it (2), need not be drawn.
      let disposal = index == last ? 0 : frame.control[24]
      if disposal == 1 {
        for y in 0..<area.height {
          row(y).initializeMemory(as: UInt8.self, repeating: 0, count: area.width * raster.bytesPerPixel)
        }
      }
      guard disposal == 0 else { continue }
      let reader = try LibPNGReader(stillFile(of: frame), width: area.width, height: area.height)
      let pixels = try reader.readAll()
      try reader.finish()
      for y in 0..<area.height {
        let (from, blends) = (pixels.start + y * reader.raster.bytesPerRow, frame.control[25] == 1)
        if raster.sampleType == .uint8 {
          draw(UInt8.self, from, shape: reader.raster, on: row(y), blends: blends)
        } else {
          draw(UInt16.self, from, shape: reader.raster, on: row(y), blends: blends)
        }
      }
      withExtendedLifetime(pixels) {}
    }
    return canvas
  }

  private func stillFile(of frame: PNGStructure.Frame) throws(FileProblem) -> ByteSource {
    var parts: [[UInt8]] = []
    for chunk in frame.data {
      parts.append(Array(try chunk.content(in: source).dropFirst(chunk.type == "fdAT" ? 4 : 0)))
    }
    return try structure.plainFile(from: source, size: frame.control[4..<12], data: parts)
  }

  private func draw<Sample: FixedWidthInteger>(
    _: Sample.Type, _ row: UnsafeRawPointer, shape: Raster, on canvasRow: UnsafeMutableRawPointer,
    blends: Bool
  ) {
    let (colors, full) = (raster.layout.colorCount, Int(Sample.max))
    guard shape.sampleType == raster.sampleType, shape.layout.colorCount == colors else { return }
    for x in 0..<shape.width {
      let top = row.assumingMemoryBound(to: Sample.self) + x * shape.layout.count
      let bottom = canvasRow.assumingMemoryBound(to: Sample.self) + x * (colors + 1)
      let alpha = shape.layout.hasAlpha ? Int(top[colors]) : full
      let bottomWeight = blends ? Int(bottom[colors]) * (full - alpha) : 0
      let total = alpha * full + bottomWeight
      for channel in 0..<colors {
        let sum = Int(top[channel]) * alpha * full + Int(bottom[channel]) * bottomWeight
        bottom[channel] = total == 0 ? top[channel] : Sample((sum + total / 2) / total)
      }
      bottom[colors] = Sample((total + full / 2) / full)
    }
  }
}
