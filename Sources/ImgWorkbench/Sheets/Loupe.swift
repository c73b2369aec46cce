import ImgDSL
import ImgGraph

/// An inset in a thumbnail that shows a part of the picture pixel for pixel, for effects that shrinking would hide.
struct Loupe {
  /// Of the thumbnail's width and height.
  private static let share: Double = 0.6
  private static let border: Canvas.Shade = [235, 235, 235]

  /// The part of the picture that has the most contrast.
  let region: Region

  /// Nil if the thumbnail is large enough to show detail itself, or too small to hold an inset.
  init?(on image: Image, thumbnail: Canvas) {
    let size = thumbnail.size
    guard 3 * size.width < image.width, min(size.width, size.height) >= 32 else { return nil }
    let (width, height) = (Int(Double(size.width) * Self.share), Int(Double(size.height) * Self.share))
    // The same part, in the thumbnail's pixels.
    let (across, down) = (
      max(width * size.width / image.width, 2), max(height * size.height / image.height, 2)
    )
    var best = (contrast: -1, x: 0, y: 0)
    for y in stride(from: 0, to: size.height - down, by: down / 2) {
      for x in stride(from: 0, to: size.width - across, by: across / 2) {
        let contrast = thumbnail.contrast(in: PixelRect(x: x, y: y, width: across, height: down))
        if contrast > best.contrast { best = (contrast, x, y) }
      }
    }
    region = Region(
      x: min(best.x * image.width / size.width, image.width - width),
      y: min(best.y * image.height / size.height, image.height - height), width: width, height: height)
  }

  func draw(_ detail: Canvas, on thumbnail: inout Canvas) {
    let (x, y) = (thumbnail.size.width - detail.size.width, thumbnail.size.height - detail.size.height)
    guard x > 0, y > 0 else { return }
    thumbnail.fill(
      PixelRect(x: x - 1, y: y - 1, width: detail.size.width + 1, height: detail.size.height + 1),
      with: Self.border)
    thumbnail.draw(detail, x: x, y: y)
  }
}

extension Canvas {
  /// How much green differs between each pixel and the next ones, across and down.
  fileprivate func contrast(in part: PixelRect) -> Int {
    part.rows.reduce(0) { sum, y in
      part.columns.reduce(sum) { sum, x in
        let here = Int(shade(x: x, y: y).y)
        return sum + abs(here - Int(shade(x: x + 1, y: y).y)) + abs(here - Int(shade(x: x, y: y + 1).y))
      }
    }
  }
}
