import ImgGraph

extension FilterDescriptor {
  static let whiteBalance: FilterDescriptor = {
    let temperature = Parameter.number(
      "temperature", "The colour temperature of the scene's light, in kelvins. More gives a warmer picture.",
      default: 6500, identity: 6500, limits: Illuminant.temperatures, slider: 2500...15000)
    let tint = Parameter.number(
      "tint", "How green that light was. Above 0 the picture moves towards magenta.", default: 0, identity: 0,
      limits: Illuminant.tints, slider: -100...100)
    let neutral = Parameter.color("neutral", "A colour in the picture that should be grey.").map {
      color, binder in
      guard min(color.red, color.green, color.blue) > 0.01 else {
        throw binder.error(
          "is \(color.hex), which has too little of a channel to be made grey",
          hint: "pick a light part of the picture that is white or grey in life")
      }
      return color
    }.optional
    return FilterDescriptor(
      "white_balance", displayName: "White balance",
      summary: "Makes the picture warmer or cooler, greener or more magenta.",
      details: """
        `CITemperatureAndTint` from this light to one of 6500 kelvins with no tint. Before that, `neutral` scales the \
        channels so that its colour becomes the grey of the same luma.
        """,
      example: "white_balance(9500, tint: 10)", scaling: .linear, parameters: [temperature, tint, neutral]
    ) { image, call in
      let cast = call[neutral]?.linear.rgb
      let source =
        cast.map { cast in image.mapColors(as: .linear) { $0.removing(cast: cast) } } ?? image
      return source.adapted(
        from: Illuminant(kelvins: call[temperature], tint: call[tint]), to: Illuminant(kelvins: 6500, tint: 0)
      )
    }
  }()

  static let temperatureAndTint: FilterDescriptor = {
    func light(_ name: String, _ summary: String, key: String) -> Parameter<Illuminant> {
      Parameter.numbers(name, summary, count: 2...2, default: [6500, 0], identity: [6500, 0], key: key)
        .map { values, _ in Illuminant(kelvins: values[0], tint: values[1]) }
    }
    let source = light("neutral", "The scene's light, as `[kelvins, tint]`.", key: "inputNeutral")
    let target = light("target", "The light that it should seem to have.", key: "inputTargetNeutral")
    return FilterDescriptor(
      nil, coreImage: "CITemperatureAndTint", displayName: "Temperature and tint",
      summary: "Adapts the colours from one light to another.",
      details: """
        Finds each white on Robertson's isotherms, moved `tint / 3000` towards green in CIE 1960 uv, and scales \
        three cone responses by the ratio of the two. The responses are a fit to Core Image.
        """,
      example: "CITemperatureAndTint(inputNeutral: [4500, 0])", nativeEquivalent: "white_balance(4500)",
      scaling: .smooth, parameters: [source, target]
    ) { image, call in
      image.adapted(from: call[source], to: call[target])
    }
  }()
}

extension RGB {
  /// Linear light, scaled so that `cast` becomes the grey of its own luma.
  func removing(cast: RGB) -> RGB { self * (RGB(gray: cast.luma) / cast) }
}

extension ImageGraph {
  fileprivate func adapted(from source: Illuminant, to target: Illuminant) -> ImageGraph {
    source == target ? self : mapColors(as: .linear) { source.adaptation(to: target) * $0 }
  }
}
