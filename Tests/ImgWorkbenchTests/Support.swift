import ImgDSL
import ImgWorkbench

struct Unwatched: RenderSupervisor {
  let cancellation = Cancellation()
  func progress(_ fraction: Double) {}
}

extension Workbench {
  convenience init(_ text: String, on input: Image, at path: String = "a.fx") throws {
    try self.init(input: Animation(input), options: ReadOptions(), context: RenderContext(threadCount: 1))
    _ = try add(TypedText(text, name: path))
  }
}

extension Canvas {
  /// The mean difference in levels. Lengths round to whole pixels of a preview, so each pixel is matched with the best
  /// of its neighbours.
  func distance(to other: Canvas, stride step: Int) -> Double {
    let (width, height) = (min(size.width, other.size.width), min(size.height, other.size.height))
    var distances: [Int] = []
    for y in stride(from: 1, to: height - 1, by: step) {
      for x in stride(from: 1, to: width - 1, by: step) {
        var best = Int.max
        for row in y - 1...y + 1 {
          for column in x - 1...x + 1 {
            best = min(best, levels(shade(x: x, y: y), other.shade(x: column, y: row)))
          }
        }
        distances.append(best)
      }
    }
    let total: Int = distances.reduce(0, +)
    return Double(total) / Double(max(3 * distances.count, 1))
  }

  private func levels(_ first: Shade, _ second: Shade) -> Int {
    var sum = 0
    for channel in 0..<3 {
      sum += Int(max(first[channel], second[channel]) - min(first[channel], second[channel]))
    }
    return sum
  }
}
