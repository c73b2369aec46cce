import ImgAssets
import ImgDSL
import ImgSystem
import ImgTerminal

/// `imgdsl diff`.
enum DiffCommand: Command {
  static let name: String = "diff"
  static let summary: String = "Measure how two pictures differ"
  static let details: [String] = [
    """
    Prints the PSNR, the SSIM and the largest difference, and exits with 1 if the sizes differ or a pixel differs by \
    more than the tolerance. Formats, metadata and colour that transparency hides do not count.
    """,
    "Animations are compared frame by frame, and must also agree in their delays and their loop counts.",
  ]
  static let examples: [String] = [
    "diff before.png after.png", "diff a.png a.webp --tolerance 8 --out where.png",
  ]
  static var operands: [OperandDescription] { [first.description, second.description] }

  static var optionGroups: [OptionGroup] {
    [
      OptionGroup([tolerance.description, map.description, json.description, Timeout.option.description]),
      OptionGroup(title: "Reading", InputArguments.options),
    ]
  }

  private static let first = Operand("A", .file, "A picture, or - for standard input")
  private static let second = Operand("B", .file, "The picture to compare it with")
  private static let tolerance = Option.tolerance(default: 0)
  private static let map = Option(
    "out", .path("FILE"), "Write A faded, with the pixels that differ in orange to red")
  private static let json = Option(flag: "json", "Print the figures as JSON")

  static func run(_ arguments: ParsedArguments) throws -> ExitCode {
    try Timeout.startWatchdog(arguments)
    let paths = [arguments[first], arguments[second]]
    try InputArguments.checkStandardInput(among: paths)
    let target = try arguments[map].map { try Target(path: $0, as: nil) }
    if let target, paths.map({ FilePath($0).canonical }).contains(FilePath(target.name).canonical) {
      throw Failure.usage("--out would replace \(target.name), which is being compared")
    }
    let options = InputArguments.readOptions(arguments)
    let files = try paths.map { try InputArguments.file(at: $0, options: options, for: .frames) }
    files.flatMap(\.warnings).forEach(Console.warn)
    let comparison = try Comparison(
      files[0], files[1], tolerance: arguments[tolerance] ?? 0, map: target,
      in: EngineArguments.context(arguments, caches: false))
    comparison.warnings.forEach(Console.warn)
    if arguments[json] {
      try Console.output.write(lines: [json(for: comparison).compact])
    } else {
      try Console.output.write(lines: comparison.rows.map { $0.label.padded(to: 11) + $0.value })
    }
    if let target, comparison.figures == nil {
      Console.note("\(target.name) is not written, as the \(comparison.rows[0].label) differ")
    }
    return comparison.isWithinTolerance ? .success : .failure
  }

  private static func json(for comparison: Comparison) -> JSON {
    let figures = comparison.figures
    return [
      "same": .bool(comparison.isWithinTolerance),
      "sizes": .array(comparison.sizes.map { .array([JSON($0.width), JSON($0.height)]) }),
      "psnr": JSON(figures?.peakSignalToNoise), "ssim": JSON(figures?.structuralSimilarity),
      "largest": JSON(figures?.largest), "differingPixels": JSON(figures?.differingPixels),
      "frames": .array(comparison.frameCounts.map { JSON($0) }), "timing": JSON(comparison.timingDifference),
    ]
  }
}

extension Option<Double?> {
  static func tolerance(default value: Int) -> Self {
    Self(
      "tolerance", .number(in: 0...255),
      "The difference to allow in a channel, in 8-bit levels (default \(value))")
  }
}
