import ImgCodecs
import ImgDSL
import ImgRender

extension ImageFile {
  /// Some decoders hold the whole picture, a progressive JPEG's at two bytes a sample.
  var decoderBytes: Int { 2 * raster.byteCount }
}

extension RenderContext {
  /// A generous guess will do if it is within `share`, and spares small pictures being planned twice.
  func bytesNeeded(for images: [Image], from file: ImageFile, share: Int) -> Int {
    let resultPixels = images.reduce(0.0) { $0 + Double($1.width) * Double($1.height) }
    let guess = 32 * (resultPixels + Double(file.raster.width) * Double(file.raster.height))
    if guess <= Double(share) { return Int(guess) }
    guard let plan = try? explain(images) else { return .max }
    // Some encoders hold the whole picture too.
    return plan.peakByteCount + file.decoderBytes + Int(min(4 * resultPixels, 1e15))
  }
}
