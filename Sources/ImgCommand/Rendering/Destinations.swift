import ImgDSL
import ImgSystem
import ImgTerminal

/// Where the command line of `run` sends a recipe's result and its outputs.
struct Destinations {
  /// A nil name stands for the recipe's result.
  let paths: [(name: String?, path: String)]
  private let arguments: ParsedArguments

  /// Checks what can be checked before there is a picture.
  ///
  /// - Parameter mayNameFormats: Whether an output's `with` could supply a format that is missing here.
  init(_ arguments: ParsedArguments, mayNameFormats: Bool) throws {
    self.arguments = arguments
    let named: [(String?, String)] = try arguments.distinctAssignments(Job.namedOutputs).map {
      ($0.name, $0.value)
    }
    paths = (arguments[Job.output].map { [(nil, $0)] } ?? []) + named
    var targets: [Target] = []
    for (name, path) in paths {
      let target = try target(for: name, at: path, formats: mayNameFormats && name != nil ? [.png] : [])
      if targets.contains(where: { $0.isSameFile(as: target) }) {
        throw Failure.usage("two outputs would be written to \(target.name)")
      }
      targets.append(target)
    }
  }

  var names: [String] { paths.compactMap(\.name) }
  var wantsResult: Bool { arguments[Job.output] != nil }

  /// In the order of ``paths``.
  func outputs(of results: Recipe.Results) throws -> [Output] {
    let (offered, options) = (results.namedOutputs, OutputArguments.writeOptions(arguments))
    try checkNames(areAmong: offered.map(\.name))
    return try paths.map { name, path in
      guard let output = offered.first(where: { $0.name == name }) else {
        return Output(results.image, to: try target(for: nil, at: path, formats: []))
      }
      guard let image = output.image else {
        throw Failure.usage("the output '\(output.name)' is a value, not an image", hint: "--json prints it")
      }
      return Output(
        image, to: try target(for: name, at: path, formats: output.formats),
        options: output.writeOptions(over: options))
    }
  }

  func checkNames(areAmong offered: [String]) throws(Failure) {
    for name in names where !offered.contains(name) {
      let shown = offered.count > 20 ? offered.prefix(19) + ["\(offered.count - 19) more"] : offered
      let listing = offered.isEmpty ? "it has none" : "it has \(shown.listed(with: "and"))"
      throw .usage(
        "the recipe has no output named '\(name)'", hint: name.suggestion(among: offered) ?? listing)
    }
  }

  /// - Parameter formats: Those that the output names. Only the path's extension comes before the first of them.
  private func target(for name: String?, at path: String, formats: [OutputFormat]) throws -> Target {
    if let named = formats.first {
      return try OutputArguments.target(at: path, format: OutputFormat(path: path) ?? named)
    }
    // `--format` is for OUT, if there is one, and for paths that name no format.
    let isForced = name == nil || !wantsResult || OutputFormat(path: path) == nil
    return try OutputArguments.target(at: path, format: isForced ? arguments[OutputArguments.format] : nil)
  }
}
