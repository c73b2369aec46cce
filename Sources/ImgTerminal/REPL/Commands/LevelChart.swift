import ImgSystem
import ImgWorkbench

/// A histogram, drawn with block characters.
extension LevelCounts {
  private static let styles: [(name: String, color: Int)] = [("red", 31), ("green", 32), ("blue", 34)]
  private static let chartRows: Int = 4

  func chart(columns: Int) -> [String] {
    let barCount = [128, 64, 32].first { $0 <= columns } ?? 16
    let lines = zip(channels, Self.styles).flatMap { levels, channel -> [String] in
      let bars = Self.bars(levels, count: barCount)
      let colored = Console.output.usesColor ? bars.map { "\u{1B}[\(channel.color)m\($0)\u{1B}[0m" } : bars
      return colored + ["\(channel.name): \(Self.summary(levels))"]
    }
    return lines + ["0".padded(to: barCount / 2 - 1) + "128".padded(to: barCount / 2 - 2) + "255"]
  }

  private static func bars(_ levels: [Int], count: Int) -> [String] {
    let sums = stride(from: 0, to: 256, by: 256 / count).map { levels[$0..<$0 + 256 / count].reduce(0, +) }
    // Clipped pixels pile up at the ends, and would flatten the rest.
    let tallest = max(sums.dropFirst().dropLast().max() ?? 0, (sums.max() ?? 0) / 8, 1)
    let eighths = sums.map { ($0 * 8 * chartRows).cells(of: tallest) }
    let blocks = Array(" ▁▂▃▄▅▆▇█")
    return (0..<chartRows).reversed().map { row in
      String(eighths.map { blocks[($0 - 8 * row).limited(to: 0...8)] })
    }
  }

  private static func summary(_ levels: [Int]) -> String {
    let total = Double(max(levels.reduce(0, +), 1))
    let mean = Double(levels.enumerated().reduce(0) { $0 + $1.offset * $1.element }) / total
    let clipped = [0, 255].map { "\((100 * Double(levels[$0]) / total).description(places: 1))% at \($0)" }
    return "mean \(mean.description(places: 1)), \(clipped.joined(separator: ", "))"
  }
}
