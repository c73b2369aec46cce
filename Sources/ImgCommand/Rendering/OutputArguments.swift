import ImgDSL
import ImgSystem
import ImgTerminal

/// The options that say how pictures are written.
enum OutputArguments {
  static let format = Option(
    "format", .fileFormat,
    "\(OutputFormat.all.map(\.name).listed(with: "or")) (default: by the extension)")
  static let quality = Option(
    "quality", .integer(in: WriteOptions.qualities),
    "1 to 100, for \(formats { $0.canBeLossy }) (default \(WriteOptions.standardQuality))"
  )
  static let lossless = Option(
    flag: "lossless", "Write \(formats { $0.canBeLossy && $0.canBeLossless }) without loss")
  static let effort = Option(
    "effort", .integer(in: WriteOptions.efforts), "0, no compression, to 9, the smallest file")
  static let depth = Option(
    "depth", .choice(OutputFormat.depths.map { ("\($0)", $0) }),
    "Bits a channel; 10 is for \(formats { $0.stores(depth: 10) }), and 32 is floating point, for "
      + "\(formats { $0.stores(depth: 32) }) (default: the input's)")
  static let dither = Option(
    flag: "dither",
    "Hide banding: with repeatable noise on the way to 8 bits, or by diffusing a palette's error")
  static let background = Option(
    "background", .color, "What transparency is flattened on in a format without it (default white)")
  static let profile = Option(
    "profile", OptionType<WriteOptions.Profile>.cases,
    "Keep the input's colour space (the default), or convert")
  static let metadata = Option(
    "metadata", .choice(WriteOptions.metadataChoices.map { ($0, $0) }),
    "The default, basic, keeps density, copyright, artist and capture time, and drops GPS; "
      + "camera adds the camera, lens and exposure")
  static let colors = Option(
    "colors", .integer(in: WriteOptions.colorCounts),
    "2 to 256: the most colours in a palette, for \(formats { $0.takesPalette })")

  static var options: [OptionDescription] { [format.description] + settings }

  /// All but the format.
  static var settings: [OptionDescription] {
    [
      quality.description, lossless.description, effort.description, depth.description,
      dither.description, background.description, profile.description, metadata.description,
      colors.description,
    ]
  }

  private static func formats(_ isIncluded: (OutputFormat) -> Bool) -> String {
    OutputFormat.all.filter(isIncluded).map(\.title).listed(with: "and")
  }

  static func writeOptions(_ arguments: ParsedArguments) -> WriteOptions {
    var options = WriteOptions(
      quality: arguments[quality], isLossless: arguments[lossless], effort: arguments[effort],
      depth: arguments[depth].map(Depth.init(holding:)), dithers: arguments[dither],
      background: arguments[background] ?? .white,
      profile: arguments[profile] ?? .keep)
    if let choice = arguments[metadata] { options.keepMetadata(named: choice) }
    options.maximumColors = arguments[colors]
    return options
  }

  /// Refuses at once what the encoder would refuse for every picture.
  static func checkLossless(_ arguments: ParsedArguments) throws(Failure) {
    guard arguments[lossless], let format = arguments[format], !format.canBeLossless else { return }
    let others = OutputFormat.losslessAlternatives.map(\.title).listed(with: "or")
    throw .usage("\(format.title) cannot be lossless", hint: "use \(others)")
  }

  /// Where a path on the command line leads, `-` being standard output. Without `format`, its extension decides.
  static func target(at path: String, format: OutputFormat?) throws -> Target {
    guard path == "-" else { return try Target(path: path, as: format) }
    guard let format else { throw Failure.usage("standard output needs a format", hint: "add --format png") }
    guard !FileDescriptor.standardOutput.isTerminal else {
      throw Failure.usage(
        "standard output is a terminal, which cannot take a picture", hint: "redirect it, or name a file")
    }
    return .standardOutput(as: format)
  }

  /// Names the options that none of the formats can honour, so that none is ignored in silence.
  static func noteUnused(_ arguments: ParsedArguments, formats: [OutputFormat]) {
    guard !formats.isEmpty else { return }
    let options = writeOptions(arguments)
    let uses: [(option: OptionDescription, applies: (OutputFormat) -> Bool)] = [
      (quality.description, { $0.takesQuality(isLossless: options.isLossless) }),
      (depth.description, { $0.stores(depth: arguments[depth] ?? 8) }),
      (effort.description, { $0.takesEffort }),
      (background.description, { !$0.storesAlpha }),
      (colors.description, { $0.takesPalette }),
    ]
    let codecs = OutputFormat.all.filter(formats.contains)
    for (option, applies) in uses where !codecs.contains(where: applies) {
      guard let value = arguments.options[option.name]?.first else { continue }
      let names = codecs.map {
        $0.canBeLossy && $0.canBeLossless && options.isLossless ? "lossless \($0.title)" : $0.title
      }
      Console.note("--\(option.name) \(value) does not apply to \(names.listed(with: "or"))")
    }
    guard codecs.allSatisfy({ $0.hasPalette(with: options) }) else { return }
    if options.isLossless { Console.note("--lossless does not apply to a picture with a palette") }
    if let bits = arguments[depth], bits != 8, codecs.contains(where: { $0.stores(depth: bits) }) {
      Console.note("--depth \(bits) does not apply to a picture with a palette")
    }
  }
}

extension OptionType<OutputFormat> {
  fileprivate static var fileFormat: Self {
    let names = OutputFormat.all.map(\.name)
    return Self(placeholder: "FORMAT", expectation: names.listed(with: "or"), completion: .words { names }) {
      OutputFormat(path: "." + $0)
    }
  }
}

extension OptionType<Color> {
  /// An opaque colour as `--set` takes it.
  fileprivate static var color: Self {
    Self(placeholder: "COLOR", expectation: "an opaque colour such as black, '#f80' or 'rgb(255, 136, 0)'") {
      Color(opaque: $0)
    }
  }
}
