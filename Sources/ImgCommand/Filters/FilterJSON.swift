import ImgDSL

/// The output of `filters --json`.
enum FilterJSON {
  static func list(_ filters: [Filter]) -> JSON {
    .array(filters.map(entry))
  }

  private static func entry(for filter: Filter) -> JSON {
    [
      "name": .string(filter.name), "displayName": .string(filter.displayName),
      "category": .string(filter.category), "summary": .string(filter.summary),
      "coreImage": JSON(filter.coreImageName), "example": .string(filter.example),
      "parameters": .array(filter.parameters.map(entry)),
    ]
  }

  private static func entry(for parameter: Filter.Parameter) -> JSON {
    [
      "name": .string(parameter.name), "aliases": JSON(parameter.aliases),
      "type": .string(parameter.type),
      "default": JSON(parameter.plainDefault),
      "identity": JSON(parameter.plainIdentity),
      "min": JSON(parameter.range?.lowerBound), "max": JSON(parameter.range?.upperBound),
      "sliderMin": JSON(parameter.sliderRange?.lowerBound),
      "sliderMax": JSON(parameter.sliderRange?.upperBound),
      "required": .bool(parameter.isRequired), "choices": JSON(parameter.choices),
      "summary": .string(parameter.summary),
    ]
  }
}
