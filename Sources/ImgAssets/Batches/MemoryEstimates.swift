import ImgCodecs
import ImgDSL
import ImgRender

extension ImageFile {
  /// What decoding it all and keeping the result takes.
  var decoderBytes: Int { raster.byteCount + source.readerByteCount }
}

extension RenderContext {
  /// A generous guess will do if it is within `share`, and spares small pictures being planned twice.
  func bytesNeeded(for outputs: [Output], from file: ImageFile, share: Int) -> Int {
    let images = outputs.map(\.image)
    let pixels = images.map { Double($0.width) * Double($0.height) }
    let resultPixels = pixels.reduce(0, +)
    let encoderBytes = min(
      zip(outputs, pixels).reduce(0) { $0 + Double($1.0.target.format.encoderBytesPerPixel) * $1.1 }, 1e15)
    let guess = 32 * (resultPixels + Double(file.raster.width) * Double(file.raster.height)) + encoderBytes
    if guess <= Double(share) { return Int(guess) }
    guard let plan = try? explain(images) else { return .max }
    return plan.peakByteCount + plan.decoderByteCount + Int(encoderBytes)
  }
}
