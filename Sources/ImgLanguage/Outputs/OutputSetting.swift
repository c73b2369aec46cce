import ImgCodecs
import ImgFilters
import ImgSyntax
import ImgSystem

/// A name that can follow an output's `with`.
enum OutputSetting: String, CaseIterable {
  case format, quality, lossless, effort, depth, colors, dither, background, profile, metadata

  /// A format also goes by its other extensions, such as `jpg`.
  var choices: [String] {
    self == .format
      ? listed + ImageFormat.writable.flatMap(\.extensions).filter { !listed.contains($0) } : listed
  }

  var listed: [String] {
    switch self {
    case .format: ImageFormat.writable.map(\.name)
    case .profile: ["keep", "srgb"]
    case .metadata: MetadataPolicy.allCases.map(\.rawValue)
    default: []
    }
  }

  /// Checks a value as far as it is known, and puts a known one in its place.
  func read(_ value: Value, into settings: inout OutputSettings) throws(Problem) {
    switch self {
    case .format: settings.formats = try formats(value)
    case .quality: settings.quality = try integer(value, in: ImageWriter.Options.qualityRange)
    case .effort: settings.effort = try integer(value, in: ImageWriter.Options.effortRange)
    case .colors: settings.maximumColors = try integer(value, in: ColorPalette.countRange)
    case .depth: settings.depth = try depth(value)
    case .lossless: settings.isLossless = try flag(value)
    case .dither: settings.dithers = try flag(value)
    case .background: settings.background = try color(value)
    case .profile: settings.keepsProfile = try word(value).map { $0 == "keep" }
    case .metadata: settings.metadata = try word(value).flatMap(MetadataPolicy.init)
    }
  }

  /// Whether it makes a difference to a file in this format.
  func applies(to format: ImageFormat, with settings: OutputSettings) -> Bool {
    switch self {
    case .quality: format.takesQuality(isLossless: settings.isLossless ?? false)
    case .effort: format.takesEffort
    case .colors: format.takesPalette
    case .depth: settings.depth.map(format.depths.contains) ?? true
    case .background: !format.storesAlpha
    default: true
    }
  }

  private func formats(_ value: Value) throws(Problem) -> [ImageFormat] {
    if case .unknown(.list, _, _) = value { return [] }
    let elements = if case .list(let list) = value { list.elements } else { [value] }
    guard !elements.isEmpty else { throw .value("'format' needs at least one format") }
    var formats: [ImageFormat] = []
    for element in elements {
      guard let name = try word(element), let format = ImageFormat(name: name) ?? .writable(path: "." + name)
      else {
        continue
      }
      if !formats.contains(format) { formats.append(format) }
    }
    return formats
  }

  private func word(_ value: Value) throws(Problem) -> String? {
    let complaint = "'\(rawValue)' takes \(listed.listed(with: "or"))"
    switch value {
    case .choice(let word), .text(let word, _):
      if choices.contains(word) { return word }
      let isOnlyRead = self == .format && ImageFormat(path: "." + word) != nil
      let hint = isOnlyRead ? "imgdsl does not write that format" : Suggestion.hint(for: word, among: choices)
      throw .type("\(complaint), not \(TerminalText.quoted(word))", hint: hint)
    default:
      guard value.fits(.choice, .text) else { throw .type("\(complaint), not \(value.noun)") }
      return nil
    }
  }

  private func integer(_ value: Value, in range: ClosedRange<Int>) throws(Problem) -> Int? {
    guard let number = try value.wholeNumber(for: "'\(rawValue)'") else { return nil }
    guard range.contains(number) else {
      throw .value(
        "'\(rawValue)' must be from \(range.lowerBound) to \(range.upperBound), not \(value.literal ?? "")")
    }
    return number
  }

  private func depth(_ value: Value) throws(Problem) -> Int? {
    guard let bits = try value.wholeNumber(for: "'depth'") else { return nil }
    let depths = Set(ImageFormat.writable.flatMap(\.depths)).sorted()
    guard depths.contains(bits) else {
      throw .value(
        "'depth' must be \(depths.map(String.init).listed(with: "or")), not \(value.literal ?? "")")
    }
    return bits
  }

  private func flag(_ value: Value) throws(Problem) -> Bool? {
    guard value.fits(.boolean) else { throw .type("'\(rawValue)' takes true or false, not \(value.noun)") }
    return if case .boolean(let truth) = value.argument { truth } else { nil }
  }

  /// Its own alpha is not used, so that a measured colour will do.
  private func color(_ value: Value) throws(Problem) -> ColorValue? {
    guard value.fits(.color) else {
      let hint = value.fits(.text) ? "a colour is written without quotes" : nil
      throw .type("'background' takes a colour, not \(value.noun)", hint: hint)
    }
    return if case .color(let color) = value.argument { color } else { nil }
  }
}
