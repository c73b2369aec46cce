import ImgPixels

/// Plays an animated PNG.
struct PNGAnimation {
  let source: ByteSource
  let structure: PNGStructure
  /// The canvas, which has alpha.
  let raster: Raster

  func makePlayer() -> CanvasPlayer {
    let screen = PixelRect(x: 0, y: 0, width: raster.width, height: raster.height)
    let frames = structure.frames.map { frame in
      CanvasPlayer.Frame(
        area: frame.area.intersection(screen), disposal: frame.disposal,
        hidesAll: frame.area == screen && !frame.blends)
    }
    return CanvasPlayer(raster: raster, frames: frames) { index, canvas in
      let (frame, area) = (structure.frames[index], structure.frames[index].area)
      guard !area.isEmpty, screen.contains(area) else {
        throw FileProblem.damaged(.png, cause: "frame \(index) lies outside the picture")
      }
      let (pixels, shape) = try decode(frame)
      defer { withExtendedLifetime(pixels) {} }
      guard shape.sampleType == raster.sampleType, shape.layout.isGray == raster.layout.isGray else {
        throw FileProblem.changed
      }
      for y in 0..<area.height {
        let row = canvas.start + (area.minY + y) * raster.bytesPerRow + area.minX * raster.bytesPerPixel
        FrameBlending.draw(pixels.start + y * shape.bytesPerRow, shape: shape, on: row, blends: frame.blends)
      }
    }
  }

  private func decode(_ frame: PNGStructure.Frame) throws -> (ByteBuffer, Raster) {
    var parts: [[UInt8]] = []
    for chunk in frame.data {
      parts.append(Array(try chunk.content(in: source).dropFirst(chunk.type == "fdAT" ? 4 : 0)))
    }
    let file = try structure.plainFile(from: source, size: frame.control[4..<12], data: parts)
    let reader = try LibPNGReader(file, width: frame.area.width, height: frame.area.height)
    let pixels = try reader.readAll()
    try reader.finish()
    return (pixels, reader.raster)
  }
}

extension PNGStructure.Frame {
  var area: PixelRect {
    let numbers = [4, 8, 12, 16].map { control.integer(at: $0, size: 4) }
    return PixelRect(x: numbers[2], y: numbers[3], width: numbers[0], height: numbers[1])
  }

  /// A denominator of 0 stands for 100.
  var delay: FrameDelay {
    let unit = control.integer(at: 22, size: 2)
    return FrameDelay(ticks: control.integer(at: 20, size: 2), perSecond: unit == 0 ? 100 : unit)
  }

  var disposal: CanvasPlayer.Disposal { control[24] == 0 ? .keep : control[24] == 1 ? .clear : .restore }
  var blends: Bool { control[25] == 1 }
}
