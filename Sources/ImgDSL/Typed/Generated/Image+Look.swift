// Generated from the filters' descriptors by `make reference`.
// swift-format-ignore-file

extension Image {
  /// Black and white, with gentle contrast.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func mono(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("mono", [.number(intensity)])
  }

  /// Soft black and white, with lifted shadows.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func tonal(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("tonal", [.number(intensity)])
  }

  /// Hard black and white, as through a red filter: skies and leaves go dark.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func noir(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("noir", [.number(intensity)])
  }

  /// Muted colours, like a print left in the sun.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func fade(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("fade", [.number(intensity)])
  }

  /// Vivid colours and strong contrast, like slide film.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func chrome(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("chrome", [.number(intensity)])
  }

  /// Blue shadows and yellow highlights, like cross-processed film.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func process(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("process", [.number(intensity)])
  }

  /// Warm colours and deep shadows, like an old transfer print.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func transfer(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("transfer", [.number(intensity)])
  }

  /// Pale colours and purple shadows, like instant film.
  ///
  /// A smooth fit to colours measured from Core Image, on sRGB-encoded values. Values outside 0 to 1 are
  /// clamped first; with `inputExtrapolate`, what was cut off is added back.
  ///
  /// - Parameters:
  ///   - intensity: How far to go from the original towards the look.
  public func instant(
    _ intensity: Double = 1
  ) throws(ImageError) -> Image {
    try applying("instant", [.number(intensity)])
  }
}
