import ImgDSL
import ImgSystem
import ImgWorkbench

extension REPL {
  func show() throws {
    try requirePicture()
    guard isInteractive || display.style != .none else { return try say(replay.image.sizeDescription) }
    try showPicture()
  }

  func compare() throws {
    guard draft.input != nil else {
      throw Failure.usage("there is no picture to compare with", hint: "use ':load PATH' to load one")
    }
    let input = replay.input
    let labels = ["before, \(input.sizeDescription)", "after, \(replay.image.sizeDescription)"]
    guard display.style != .none else { return try say(labels.joined(separator: "; ")) }
    let (whole, gap) = (display.inlineBox, 2 * display.cell.width)
    let box = PixelSize(width: max((whole.width - gap) / 2, 1), height: whole.height)
    let pair = try Supervisor.run(label: "preview") { supervisor in
      try [Subject(exactly: input), bench.subject].map {
        try bench.previewer.canvas(of: $0, fitting: box, supervisor)
      }
    }
    let split = pair[0].size.width + gap
    var canvas = Canvas(
      size: PixelSize(
        width: split + pair[1].size.width, height: max(pair[0].size.height, pair[1].size.height)))
    canvas.draw(pair[0], x: 0, y: 0)
    canvas.draw(pair[1], x: split, y: 0)
    try display.show(canvas)
    try say((labels[0] + " ").padded(to: split / display.cell.width) + labels[1])
  }

  func zoom(_ text: String) throws {
    try requirePicture()
    let image = replay.image
    let part = try zoomedRegion(text, of: PixelSize(width: image.width, height: image.height))
    if display.style != .none {
      try display.show(
        Supervisor.run(label: "zoom") {
          try bench.previewer.detail(of: image, in: part, $0)
        })
    }
    try say(
      "\(part.width) x \(part.height) at (\(part.x), \(part.y)) of \(image.sizeDescription), at full resolution"
    )
  }

  /// A rectangle as `crop` takes it, or a screenful around a point. Either is cut to the screen and the picture.
  private func zoomedRegion(_ text: String, of whole: PixelSize) throws(Failure) -> Region {
    let words = text.isEmpty ? ["50%", "50%"] : text.split { $0.isWhitespace || $0 == "," }
    let numbers = words.enumerated().compactMap { index, word -> Int? in
      let isShare = word.hasSuffix("%")
      guard let number = Double(isShare ? word.dropLast() : word), (0...1e7).contains(number) else {
        return nil
      }
      return Int(isShare ? number / 100 * Double(index % 2 == 0 ? whole.width : whole.height) : number)
    }
    guard numbers.count == words.count,
      numbers.count == 2 || (numbers.count == 4 && !numbers[2...].contains(0))
    else {
      throw .usage(
        "':zoom' takes a point or a rectangle, not '\(text)'",
        hint: "as in ':zoom 25% 60%' or ':zoom 0 0 64 48'")
    }
    let box = display.inlineBox
    let (width, height) = (min(box.width, whole.width), min(box.height, whole.height))
    var region = Region(x: 0, y: 0, width: 0, height: 0)
    if numbers.count == 4 {
      region = Region(
        x: numbers[0], y: numbers[1], width: min(numbers[2], width, whole.width - numbers[0]),
        height: min(numbers[3], height, whole.height - numbers[1]))
    } else if numbers[0] <= whole.width, numbers[1] <= whole.height {
      region = Region(
        x: (numbers[0] - width / 2).limited(to: 0...whole.width - width),
        y: (numbers[1] - height / 2).limited(to: 0...whole.height - height), width: width, height: height)
    }
    guard region.width > 0, region.height > 0 else {
      throw .usage(
        "(\(numbers[0]), \(numbers[1])) is outside the picture, which is \(whole.width) x \(whole.height)")
    }
    return region
  }

  func histogram() throws {
    try requirePicture()
    let levels = try Supervisor.run(label: "histogram") { try LevelCounts(of: replay.image, in: context, $0) }
    try Console.output.write(lines: levels.chart(columns: display.columns))
  }

  func explain() throws {
    try requirePicture()
    try Console.output.write(Page.text(of: Explanation(bench.frames(), context: context)))
  }
}
