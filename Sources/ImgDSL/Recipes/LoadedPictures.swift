import ImgCodecs
import ImgFilters

/// The pictures that a recipe has opened. Those that two frames in a row have not used are let go, so that a recipe
/// can load another file for each frame.
struct LoadedPictures {
  private struct Key: Hashable {
    let path: String
    /// Nil for an animation, which serves all of its frames.
    let frame: Int?
    var isAnimation = false
  }

  private enum Entry {
    case still(Image)
    case animation(ImageFile, Timeline)
  }

  private var current: [Key: Entry] = [:]
  private var earlier: [Key: Entry] = [:]

  mutating func startNextFrame() { (earlier, current) = (current, [:]) }

  /// - Parameters:
  ///   - frame: The frame or page that the call names.
  ///   - plays: Whether any frame of an animation may be wanted. Otherwise one that is too long to be played through
  ///     is opened for each frame by itself, which limits the work of reaching it.
  ///   - open: Opens the file, and unless it plays, at that frame.
  ///   - choose: Picks an animation's frame.
  mutating func image(
    at path: String, frame: Int?, options: ReadOptions, plays: Bool, open: () throws -> ImageFile,
    choose: (ImageFile, Timeline) throws -> Int
  ) throws -> Image {
    let (animation, still) = (Key(path: path, frame: nil, isAnimation: true), Key(path: path, frame: frame))
    func opened() throws -> Entry {
      let file = try open()
      guard let timeline = file.timeline,
        plays || (try? file.checkLength(maxPixels: options.maximumPixels)) != nil
      else {
        return .still(Image(file, at: path, options: options))
      }
      return .animation(file, timeline)
    }
    let known = current[animation] ?? earlier[animation] ?? current[still] ?? earlier[still]
    let entry = try known ?? opened()
    switch entry {
    case .still(let image):
      current[still] = entry
      return image
    case .animation(let file, let timeline):
      current[animation] = entry
      return Image(file.frame(at: try choose(file, timeline)), at: path, options: options)
    }
  }
}
