import ImgCodecs
import ImgFilters

extension FileEnvironment {
  /// Whether an animation is opened to be played, and not for one frame.
  private var playsAnimations: Bool { isAnimating || !moment.isStill }

  package func image(at path: String, frame: Int?) throws -> ImageGraph {
    do {
      let image = try memory.pictures.image(at: path, frame: frame, options: options, plays: playsAnimations)
      {
        try picture(at: path, frame: frame)
      } choose: {
        try self.frame(of: $0, timeline: $1, named: frame)
      }
      image.warnings.forEach(note)
      return image.graph
    } catch let error as FileError where frame != nil {
      guard case .noSuchFrame(_, let count) = error.problem else { throw error }
      throw FilterError(
        error.description, hint: count == 1 ? "it has only frame 0" : "it has frames 0 to \(count - 1)")
    }
  }

  /// A frame that the call does not name is the host's, and applies only to a file that has several.
  private func picture(at path: String, frame: Int?) throws -> ImageFile {
    var fileOptions = options.animationOptions
    fileOptions.frame = frame ?? host.frame ?? options.frame
    fileOptions.stillIgnoresFrame = frame == nil
    fileOptions.animationIgnoresFrame = playsAnimations
    let descriptor = try open(path)
    fileOptions.identity = identify?(path)
    return try ImageFile(descriptor: descriptor, name: path, options: fileOptions)
  }

  /// The frame of a loaded animation: the one that is named, or else the one that shows at this time.
  private func frame(of file: ImageFile, timeline: Timeline, named: Int?) throws -> Int {
    let picked = (isAnimating ? nil : options.frame).flatMap {
      moment.isStill || $0 < timeline.frameCount ? $0 : nil
    }
    if playsAnimations { try file.checkLength(maxPixels: options.maximumPixels) }
    guard let frame = named ?? host.frame ?? picked else {
      if moment.isStill {
        note(
          "\(file.name): only the first of its \(timeline.frameCount) frames is used, since the result is a still; "
            + "'animate' plays it, and 'frame:' picks one")
      }
      return timeline.frame(at: moment.time)
    }
    guard (0..<timeline.frameCount).contains(frame) else {
      throw FileError(name: file.name, problem: .noSuchFrame(frame, count: timeline.frameCount))
    }
    return frame
  }
}
