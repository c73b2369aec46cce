import ImgPixels

extension ImageFile {
  package struct Options: Hashable, Sendable {
    package static let defaultMaxPixels: Int = 1_000_000_000
    /// For describing a file: refuses neither a large picture nor an animation.
    package static let inspection = Options(maxPixels: .max, frame: 0)

    package var maxPixels: Int
    /// The frame or page to read, counted from 0. Without it, a file that has several is refused.
    package var frame: Int?
    /// Whether a file with one frame is read whatever `frame` is.
    package var stillIgnoresFrame = false
    /// Whether an animation is taken although no frame is chosen. It then opens at its first.
    package var takesAnimation = false
    /// Whether an animation opens at its first frame whatever `frame` is. Pages still go by that.
    package var animationIgnoresFrame = false
    /// Whether a warning, on opening or while decoding, is an error.
    package var isStrict = false
    /// Stands for the file's content in fingerprints, in place of its place and its times.
    package var identity: Fingerprint?

    package init(maxPixels: Int = defaultMaxPixels, frame: Int? = nil) {
      self.maxPixels = maxPixels
      self.frame = frame
    }

    func check(width: Int, height: Int, format: ImageFormat) throws(FileProblem) {
      guard width > 0, height > 0 else { throw .damaged(format, cause: "its size is \(width) x \(height)") }
      let (pixels, overflows) = width.multipliedReportingOverflow(by: height)
      if overflows || pixels > maxPixels {
        throw .tooManyPixels(width: width, height: height, limit: maxPixels)
      }
      guard max(width, height) <= Raster.maximumSide else {
        throw .sideTooLong(format, width: width, height: height, limit: Raster.maximumSide)
      }
    }

    func chosenFrame(of count: Int, isAnimation: Bool = false) throws(FileProblem) -> Int {
      if count == 1
        ? stillIgnoresFrame : isAnimation && (animationIgnoresFrame || takesAnimation && frame == nil)
      {
        return 0
      }
      guard let frame = frame ?? (count > 1 ? nil : 0) else {
        throw isAnimation ? .isAnimation(frameCount: count) : .frameNotChosen(count: count)
      }
      guard frame >= 0, frame < count else { throw .noSuchFrame(frame, count: count) }
      return frame
    }
  }
}
