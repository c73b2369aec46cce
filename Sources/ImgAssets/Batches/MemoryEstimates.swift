import ImgCodecs
import ImgDSL
import ImgRender

extension ImageFile {
  /// What decoding it all and keeping the result takes.
  var decoderBytes: Int { raster.byteCount + source.readerByteCount }
}

extension RenderContext {
  /// A generous guess will do if it is within `share`, and spares small pictures being planned twice.
  func bytesNeeded(for images: [Image], from file: ImageFile, as format: ImageFormat, share: Int) -> Int {
    let resultPixels = images.reduce(0.0) { $0 + Double($1.width) * Double($1.height) }
    let encoderBytes = min(Double(format.encoderBytesPerPixel) * resultPixels, 1e15)
    let guess = 32 * (resultPixels + Double(file.raster.width) * Double(file.raster.height)) + encoderBytes
    if guess <= Double(share) { return Int(guess) }
    guard let plan = try? explain(images) else { return .max }
    return plan.peakByteCount + plan.decoderByteCount + Int(encoderBytes)
  }
}
