extension Signature {
  /// Whether the result shows nothing of the picture that is piped in.
  package var replacesInput: Bool {
    filter.sizing == .generates || category == .generator || category == .text
      || (category == .gradient && filter.sizing == .changes)
  }

  /// Whether the size of the picture that is piped in bears on the result of a filter that replaces it.
  package func usesInputSize(with arguments: [Int: Argument]) -> Bool {
    filter.sizing == .generates || (filter.sizing == .keeps && spelling == .native)
      || (filter.name == FilterDescriptor.ellipse.name && arguments[0] == nil && arguments[1] == nil)
      || parameters.indices.contains { (arguments[$0] ?? parameters[$0].defaultValue)?.hasPercentage == true }
  }

  /// How a preview may shrink this call. A miniature could draw the attention to another place.
  func scaling(with arguments: [Int: Argument]) -> ScaleBehavior {
    let seeksAttention = arguments.contains { index, argument in
      switch argument {
      case .choice(let word), .text(let word): parameters[index].type == .focus && word == Focus.attentionWord
      default: false
      }
    }
    return seeksAttention ? .fullSize : filter.scaling
  }

  /// Whether it reads a picture from a file.
  package var loadsPicture: Bool { filter.name == FilterDescriptor.load.name }

  /// The file that its result counts as coming from.
  package func file(of result: ImageGraph, madeFrom input: ImageGraph) -> FileFacts? {
    loadsPicture ? result.file : replacesInput ? nil : input.file
  }

  /// Whether its effect by default is a few pixels wide, however large the picture is.
  package var worksAtPixelScale: Bool {
    guard filter.sizing != .changes else { return false }
    let lengths = parameters.compactMap { if case .length = $0.type { $0.defaultValue } else { nil } }
    guard lengths.isEmpty else { return !lengths.contains(where: \.hasPercentage) }
    let changesColorsOnly = [.colorAdjustment, .colorEffect].contains(category) && filter.scaling != .harsh
    return filter.scaling.needsFullSize && !changesColorsOnly
      && !parameters.contains { $0.defaultValue?.hasPercentage == true }
  }
}

extension Argument {
  var hasPercentage: Bool {
    switch self {
    case .number(_, .percent): true
    case .list(let items): items.contains(where: \.hasPercentage)
    default: false
    }
  }
}
