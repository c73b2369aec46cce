import ImgCodecs
import ImgFilters

/// `imgdsl info`.
enum InfoCommand: Command {
  static let name: String = "info"
  static let summary: String = "Describe a picture file"
  static let details: [String] = [
    "Only the header is read. The size is the upright one, as a recipe sees it."
  ]
  static var operands: [OperandDescription] { [path.description] }
  static var optionGroups: [OptionGroup] {
    [OptionGroup([json.description, InputArguments.frame.description])]
  }

  private static let path = Operand("FILE", .file, "A picture, or - for standard input")
  private static let json = Option(flag: "json", "Print a JSON object")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    var options = ImageFile.Options.inspection
    options.frame = arguments[InputArguments.frame] ?? 0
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

  private static func facts(about file: ImageFile) -> [(label: String, text: String?)] {
    let metadata = file.metadata
    let density = metadata.density.map {
      "\($0.x.description(places: 0)) x \($0.y.description(places: 0)) per inch"
    }
    return [
      ("file", "\(file.name), \(file.byteCount.byteCountDescription)"),
      ("format", ([file.format.description] + file.traits).joined(separator: ", ")),
      ("size", "\(file.uprightWidth) x \(file.uprightHeight)"),
      ("channels", "\(channels(of: file)), \(file.bitsPerSample.counted("bit"))"),
      ("colour space", file.colorDescription),
      (
        "orientation", file.orientation == .upright ? nil : "\(file.orientation.rawValue), applied on reading"
      ),
      ("frames", file.frameCount > 1 ? "\(file.frameCount)" : nil),
      ("density", density), ("artist", metadata.artist), ("copyright", metadata.copyright),
      ("captured", metadata.captureTime),
      ("location", metadata.hasLocation ? "has a GPS position, which only --metadata all keeps" : nil),
    ]
  }

  private static func json(for file: ImageFile) -> JSON {
    let metadata = file.metadata
    let density: JSON? = metadata.density.map { ["x": .number($0.x), "y": .number($0.y)] }
    return [
      "file": .string(file.name), "bytes": JSON(file.byteCount), "format": .string(file.format.name),
      "traits": JSON(file.traits), "width": JSON(file.uprightWidth), "height": JSON(file.uprightHeight),
      "channels": .string(channels(of: file).lowercased()), "hasAlpha": .bool(file.raster.layout.hasAlpha),
      "depth": JSON(file.bitsPerSample), "colorSpace": .string(file.colorDescription),
      "orientation": JSON(file.orientation.rawValue), "frames": JSON(file.frameCount),
      "density": density ?? .null,
      "artist": JSON(metadata.artist), "copyright": JSON(metadata.copyright),
      "captureTime": JSON(metadata.captureTime), "hasLocation": .bool(metadata.hasLocation),
    ]
  }

  private static func channels(of file: ImageFile) -> String {
    file.isCMYK ? "CMYK" : file.raster.layout.name
  }
}
