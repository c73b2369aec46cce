import ImgDSL
import ImgSystem
import ImgTerminal

/// `imgdsl info`.
enum InfoCommand: Command {
  static let name: String = "info"
  static let summary: String = "Describe a picture file"
  static let details: [String] = [
    "Only the header is read. The size is the upright one, as a recipe sees it."
  ]
  static var operands: [OperandDescription] { [path.description] }
  static var optionGroups: [OptionGroup] {
    [
      OptionGroup([
        json.description, InputArguments.frame.description, InputArguments.strict.description,
        Timeout.option.description,
      ])
    ]
  }

  private static let path = Operand("FILE", .file, "A picture, or - for standard input")
  private static let json = Option(flag: "json", "Print a JSON object")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    try Timeout.startWatchdog(arguments)
    var options = ReadOptions(maximumPixels: .max, frame: arguments[InputArguments.frame] ?? 0)
    options.isStrict = arguments[InputArguments.strict]
    let file = try InputArguments.file(at: arguments[path], options: options)
    file.warnings.forEach(Console.warn)
    if arguments[json] {
      try Console.output.write(json(for: file).indented)
    } else {
      let lines = facts(about: file).compactMap { label, text in
        text.map { label.padded(to: 14) + $0.printable }
      }
      try Console.output.write(lines: lines)
    }
    return .success
  }

  private static func facts(about file: PictureFile) -> [(label: String, text: String?)] {
    let density = file.density.map {
      "\($0.x.description(places: 0)) x \($0.y.description(places: 0)) per inch"
    }
    return [
      ("file", "\(file.name), \(file.byteCount.byteCountDescription)"),
      ("format", ([file.format.title] + file.traits).joined(separator: ", ")),
      ("size", "\(file.size.width) x \(file.size.height)"),
      ("channels", "\(file.channels), \(file.bitsPerSample.counted("bit"))"),
      ("colour space", file.colorDescription),
      (
        "orientation", file.orientation == 1 ? nil : "\(file.orientation), applied on reading"
      ),
      ("frames", file.frameCount > 1 ? "\(file.frameCount)" : nil),
      ("duration", file.playback?.timing), ("plays", file.playback?.loops),
      ("density", density), ("artist", file.artist), ("copyright", file.copyright),
      ("captured", file.captureTime),
      ("location", file.hasLocation ? "has a GPS position, which only --metadata all keeps" : nil),
    ]
  }

  private static func json(for file: PictureFile) -> JSON {
    let playback = file.playback
    let delays: JSON? = playback.map { .array($0.delays.map(JSON.number)) }
    let density: JSON? = file.density.map { ["x": .number($0.x), "y": .number($0.y)] }
    return [
      "file": .string(file.name), "bytes": JSON(file.byteCount), "format": .string(file.format.name),
      "traits": JSON(file.traits), "width": JSON(file.size.width), "height": JSON(file.size.height),
      "channels": .string(file.channels.lowercased()), "hasAlpha": .bool(file.hasAlpha),
      "depth": JSON(file.bitsPerSample), "colorSpace": .string(file.colorDescription),
      "orientation": JSON(file.orientation), "frames": JSON(file.frameCount),
      "duration": JSON(playback?.duration), "loop": JSON(playback?.loopCount), "delays": delays ?? .null,
      "density": density ?? .null,
      "artist": JSON(file.artist), "copyright": JSON(file.copyright),
      "captureTime": JSON(file.captureTime), "hasLocation": .bool(file.hasLocation),
    ]
  }
}
