import ImgGraph

extension FilterDescriptor {
  static let translate: FilterDescriptor = {
    let x = Parameter.length(
      "x", "How far to the right.", default: 0, identity: 0, limits: -1e6...1e6, slider: -200...200,
      of: .width)
    let y = Parameter.length(
      "y", "How far down.", default: 0, identity: 0, limits: -1e6...1e6, slider: -200...200, of: .height)
    let edges = Parameter<Uncovered>.choice(
      "edges", "What fills the part that is uncovered.", default: .transparent)
    return FilterDescriptor(
      "translate", displayName: "Translate", summary: "Moves the picture within its frame.",
      details:
        "A move by whole pixels is exact. With `edges: tile`, what leaves on one side comes back on the other.",
      example: "translate(20%, 15%)", scaling: .linear, isShownByExample: true,
      synonyms: ["move", "shift", "offset", "roll"], parameters: [x, y, edges]
    ) { image, call in
      let source = call[edges].mode.map(image.extended) ?? image
      return try source.projected(
        by: Projection(moving: [call[x], call[y]]), outline: .crisp, ringing: .limited, within: call.frame)
    }
  }()
}

private enum Uncovered: String, CaseIterable {
  case transparent, clamp, tile, mirror

  var mode: EdgeMode? {
    switch self {
    case .transparent: nil
    case .clamp: .clamp
    case .tile: .tile
    case .mirror: .mirror
    }
  }
}
