extension Signature {
  /// Whether the result shows nothing of the picture that is piped in.
  package var replacesInput: Bool {
    filter.sizing == .generates || category == .generator || category == .text
      || (category == .gradient && filter.sizing == .changes)
  }

  /// Whether it reads a picture from a file.
  package var loadsPicture: Bool { filter.name == FilterDescriptor.load.name }

  /// Whether none of its lengths is a share of the picture by default, so that on a large one its effect is fine.
  package var worksAtPixelScale: Bool {
    filter.scaling.needsFullSize && filter.sizing != .changes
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
