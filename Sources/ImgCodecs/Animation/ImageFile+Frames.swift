import ImgPixels

extension ImageFile {
  /// Set if it is an animation.
  package var timeline: Timeline? { header.timeline }
  var bytes: ByteSource { pixels.bytes }

  /// The same file at one of the frames of its ``timeline``. All that come from one opening share one pass over it.
  package func frame(at index: Int) -> ImageFile {
    guard let reel else { return self }
    var file = self
    (file.pixels.decoder, file.pixels.file) = (ReelFrame(reel: reel, index: index), identity)
    file.pixels.file.combine(index)
    return file
  }

  /// Refuses an animation that is too long to be played through.
  package func checkLength(maxPixels: Int) throws(FileError) {
    let largest = header.largestFrame.flatMap { $0.area > raster.width * raster.height ? $0 : nil }
    let (width, height) = (largest?.width ?? raster.width, largest?.height ?? raster.height)
    try FileError.naming(name) {
      try timeline?.checkLength(width: width, height: height, maxPixels: maxPixels)
    }
  }
}

extension Timeline {
  /// - Parameter maxPixels: The limit for one picture.
  package func checkLength(width: Int, height: Int, maxPixels: Int) throws(FileProblem) {
    guard frameCount <= Self.frameLimit else { throw .tooManyFrames(count: frameCount) }
    guard width * height * frameCount <= Self.pixelLimit(forPictureLimit: maxPixels) else {
      throw .tooManyPixelsInAll(frameCount: frameCount, width: width, height: height, limit: maxPixels)
    }
  }
}
