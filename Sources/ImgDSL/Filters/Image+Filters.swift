import ImgFilters
import ImgLanguage

extension Image {
  /// This image with a built-in filter applied, by its native or its Core Image name.
  ///
  /// Parameters that are left out take their defaults. Paths start from the working folder.
  public func applyingFilter(_ name: String, parameters: [String: ParameterValue] = [:]) throws(ImageError)
    -> Image
  {
    try applyingFilter(name, parameters: parameters, host: RecipeHost())
  }

  /// This image with a built-in filter applied under a host. If that confines it to a folder, paths start from there.
  public func applyingFilter(_ name: String, parameters: [String: ParameterValue] = [:], host: RecipeHost)
    throws(ImageError) -> Image
  {
    let signature = try Filter(named: name).signature
    return try applying(signature, arguments: signature.arguments(from: parameters), host: host)
  }

  /// For the typed methods, which give a value or nil for each parameter, in order.
  func applying(_ name: String, _ values: [ParameterValue?]) throws(ImageError) -> Image {
    var arguments: [Int: Argument] = [:]
    for (index, value) in values.enumerated() { arguments[index] = value?.argument }
    return try applying(Filter(named: name).signature, arguments: arguments, host: RecipeHost())
  }

  package func applying(_ signature: Signature, arguments: [Int: Argument], host: RecipeHost)
    throws(ImageError) -> Image
  {
    try host.validate()
    var files = FileEnvironment(options: origin.options, host: host)
    files.host.files = host.files.startingInFolder
    let result: ImageGraph
    do {
      result = try signature.apply(to: graph, arguments: arguments, environment: files)
    } catch {
      throw host.explain(ImageError(error))
    }
    var miniatures = host.previewScale < 1 ? Miniatures(scale: host.previewScale) : nil
    miniatures?.apply(signature, to: graph, arguments: arguments, giving: result, environment: files)
    let image = derived(result.from(signature.file(of: result, madeFrom: graph)), warnings: files.notes)
    return miniatures?.preview(of: image) ?? image
  }
}

extension Signature {
  fileprivate func arguments(from values: [String: ParameterValue]) throws(ImageError) -> [Int: Argument] {
    var arguments: [Int: Argument] = [:]
    for (label, value) in values.sorted(by: { $0.key < $1.key }) {
      guard let index = index(ofLabel: label) else {
        let names = parameters.map(\.name)
        let listing = names.isEmpty ? "it has none" : "it has \(names.joined(separator: ", "))"
        throw ImageError(
          .invalidArgument, "'\(name)' has no parameter '\(label)'",
          hint: Suggestion.hint(for: label, among: names) ?? listing)
      }
      guard arguments.updateValue(value.argument, forKey: index) == nil else {
        throw ImageError(.invalidArgument, "'\(parameters[index].name)' is given twice")
      }
    }
    return arguments
  }
}
