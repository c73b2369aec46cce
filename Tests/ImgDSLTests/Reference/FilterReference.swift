import ImgFilters

/// The pages of `docs/filters`, from the descriptors.
struct FilterReference {
  /// For each measured Core Image filter, its decibels in each case.
  let scores: [String: [Double]]

  /// Every filter once: under its native name if it has one.
  static let entries: [Signature] = Catalogue.signatures.filter { ($0.filter.name ?? $0.name) == $0.name }

  private static let notice = "<!-- Generated from the filters' descriptors by `make reference`. -->"

  /// By file name.
  var pages: [String: String] {
    var pages = ["README.md": index, "core-image.md": coreImageTable]
    for category in Category.allCases { pages[Self.fileName(of: category)] = page(for: category) }
    return pages.mapValues { "\(Self.notice)\n\n\($0)\n" }
  }

  private static func fileName(of category: Category) -> String { "\(category.rawValue).md" }

  private static func link(to signature: Signature) -> String {
    let name = signature.filter.name ?? signature.name
    return "[`\(name)`](\(fileName(of: signature.category))#\(name.lowercased()))"
  }

  private static func table(_ header: [String], _ rows: [[String]]) -> String {
    ([header, header.map { _ in "---" }] + rows)
      .map { "| " + $0.map { $0.replacing("|", with: "\\|") }.joined(separator: " | ") + " |" }
      .joined(separator: "\n")
  }

  private var index: String {
    let rows = Category.allCases.map { category in
      let native = Self.entries.filter { $0.category == category && $0.spelling == .native }
      return [
        "[\(category.displayName)](\(Self.fileName(of: category)))",
        native.map(Self.link).joined(separator: " "),
      ]
    }
    return """
      # Filters

      `imgdsl filters NAME` prints the same facts. Each picture is the filter's example on `examples/sample.png` at
      480 x 320, shown at half that size, over a chequerboard where it is transparent.
      [Core Image's filters](core-image.md) lists the other spelling.

      \(Self.table(["Family", "Filters"], rows))
      """
  }

  private func page(for category: Category) -> String {
    let sections = Self.entries.filter { $0.category == category }.map(section)
    return (["# \(category.displayName)"] + sections).joined(separator: "\n\n")
  }

  private func section(for signature: Signature) -> String {
    let filter = signature.filter
    let twin = signature.spelling == .native ? filter.coreImageName.flatMap(Catalogue.signature) : nil
    var blocks = [
      "## \(signature.name)", "![\(filter.displayName)](pictures/\(signature.name).jpg)",
      filter.summary + (filter.details.map { " " + $0 } ?? ""), "```fx\n\(filter.example)\n```",
    ]
    if !signature.parameters.isEmpty {
      blocks.append(
        Self.table(["Parameter", "Type", "Default", "Range", "Meaning"], signature.parameters.map(row)))
    }
    if let name = filter.coreImageName {
      let evidence = scores[name] == nil ? state(of: name) : "[\(state(of: name))](core-image.md)"
      let inputs = (twin?.parameters ?? []).map {
        $0.name + ($0.defaultValue.map { ": " + Self.brief($0) } ?? "")
      }
      let call = name + (inputs.isEmpty ? "" : "(\(inputs.joined(separator: ", ")))")
      blocks.append(
        twin == nil ? "Against Core Image: \(evidence)." : "In Core Image (\(evidence)): `\(call)`")
    }
    let extras = (twin?.parameters ?? []).filter { !$0.isNative }
    if !extras.isEmpty {
      blocks.append(extras.map { "- `\($0.name)`: \($0.summary)" }.joined(separator: "\n"))
    }
    if filter.name == nil, let equivalent = filter.nativeEquivalent {
      blocks.append("Natively: `\(equivalent)`")
    }
    return blocks.joined(separator: "\n\n")
  }

  private static func brief(_ argument: Argument) -> String {
    if case .list(let items) = argument, items.count > 12 { return "[…]" }
    return argument.literal
  }

  private func row(for info: ParameterInfo) -> [String] {
    let choices = info.type.choices.map { "`\($0)`" } + (info.type.takesAnchor ? ["a point"] : [])
    // Limits that only guard the arithmetic are of no interest.
    let low = (info.limits?.lowerBound).flatMap { $0 > -1e6 ? $0.literal : nil }
    let high = (info.limits?.upperBound).flatMap { $0 < 1e6 ? $0.literal : nil }
    let range =
      switch (low, high) {
      case (let low?, let high?): "\(low) to \(high)"
      case (let low?, nil): "\(low) or more"
      case (nil, let high?): "up to \(high)"
      case (nil, nil): choices.joined(separator: ", ")
      }
    return [
      ([info.name] + info.aliases).map { "`\($0)`" }.joined(separator: ", "), info.type.name,
      info.defaultValue.map { "`\(Self.brief($0))`" } ?? (info.isOptional ? "" : "required"), range,
      info.summary,
    ]
  }

  /// A filter matches only if all its cases do.
  private func state(of name: String) -> String {
    scores[name].map { $0.allSatisfy { $0 >= 30 } ? "matches" : "differs" } ?? "unmeasured"
  }

  /// The sentence that the README has too.
  var tally: String {
    let states = Catalogue.signatures.filter { $0.spelling == .coreImage }.map { state(of: $0.name) }
    let counts = ["matches", "differs", "unmeasured"].map { state in states.count { $0 == state } }
    return
      "\(counts[0]) match Core Image's real output, \(counts[1]) differ from it, and \(counts[2]) are unmeasured."
  }

  private var coreImageTable: String {
    let names = CoreImageFilter.all.map(\.name)
    let offered = names.filter { Catalogue.signature(named: $0) != nil }
    let rows = names.map { name -> [String] in
      guard let signature = Catalogue.signature(named: name) else {
        return ["`\(name)`", "", "missing: it \(Catalogue.reasonMissing(name) ?? "")"]
      }
      let filter = signature.filter
      let page = filter.name == nil ? Self.link(to: signature) : "`\(name)`"
      let native = filter.name == nil ? "`\(filter.nativeEquivalent ?? "")`" : Self.link(to: signature)
      let figures = scores[name]?.map { "\(Int($0))" }.joined(separator: ", ")
      return [page, native, state(of: name) + (figures.map { ": \($0) dB" } ?? "")]
    }
    return """
      # Core Image's filters

      imgdsl has \(offered.count) of Core Image's \(names.count) filters. \(tally)
      A filter matches if every one of its cases reaches 30 dB.

      A figure is the PSNR of one case, on premultiplied 8-bit sRGB, rounded down; 99 means identical. At 30 dB the
      pictures look alike, and at 50 they differ by rounding. Some references are JPEG or WebP files, which caps their figures,
      as does randomness in a filter.
      Formulas were worked out from these same pictures, so a figure shows the fit there and not on other settings.
      An unmeasured filter does what its name and inputs describe, and may differ from Core Image's.
      `.ci/checks/core-image` measures the figures and fails if they change.

      \(Self.table(["Core Image", "Native", "State"], rows))
      """
  }
}
