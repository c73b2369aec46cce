/// Some neighbours in a list of colours, and the cut along an axis that most lowers their squared error.
struct ColorBox {
  private struct Cut {
    let axis: Int
    /// The last step on the low side.
    let step: Int
    let gain: Double
  }

  let range: Range<Int>
  let sum: ColorSum
  private let cut: Cut?

  /// Cuts boxes in two, the most rewarding first, until there are `count`. Each box's colours end up together.
  static func divide(_ colors: inout [CountedColor], startingFrom ranges: [Range<Int>], into count: Int)
    -> [ColorBox]
  {
    var boxes = ranges.map { ColorBox($0, of: colors) }
    while boxes.count < count,
      let index = boxes.indices.max(by: { boxes[$0].cut?.gain ?? -1 < boxes[$1].cut?.gain ?? -1 }),
      let cut = boxes[index].cut
    {
      let range = boxes[index].range
      let middle = colors.gather(in: range) { step(of: $0, along: cut.axis) <= cut.step }
      boxes[index] = ColorBox(range.lowerBound..<middle, of: colors)
      boxes.append(ColorBox(middle..<range.upperBound, of: colors))
    }
    return boxes
  }

  private init(_ range: Range<Int>, of colors: [CountedColor]) {
    var sum = ColorSum()
    var slices = [ColorSum](repeating: ColorSum(), count: 4 * 256)
    for color in colors[range] {
      sum.add(color)
      for axis in 0..<4 { slices[256 * axis + Self.step(of: color, along: axis)].add(color) }
    }
    var best: Cut?
    for axis in 0..<4 {
      var low = ColorSum()
      for step in (0..<256).filter({ slices[256 * axis + $0].pixelCount > 0 }).dropLast() {
        low = low + slices[256 * axis + step]
        let gain = low.explainedError + (sum - low).explainedError - sum.explainedError
        if gain > best?.gain ?? -1 { best = Cut(axis: axis, step: step, gain: gain) }
      }
    }
    (self.range, self.sum, cut) = (range, sum, best)
  }

  /// A coordinate as a whole number from 0 to 255.
  @inline(__always) private static func step(of color: CountedColor, along axis: Int) -> Int {
    Int(color.point[axis] + (axis == 3 ? 0.5 : 128))
  }
}

extension [CountedColor] {
  /// Moves the chosen colours to the front of a range, and returns where they end.
  ///
  /// Unlike with `partition`, the order that this leaves cannot change with the standard library.
  @inline(__always) mutating func gather(in range: Range<Int>, where isChosen: (CountedColor) -> Bool) -> Int
  {
    var end = range.lowerBound
    for index in range where isChosen(self[index]) {
      swapAt(index, end)
      end += 1
    }
    return end
  }
}
