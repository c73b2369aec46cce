import ImgGraph

extension FilterDescriptor {
  static let dilate: FilterDescriptor = roundMorphology("dilate", coreImage: "CIMorphologyMaximum", .greatest)
  static let erode: FilterDescriptor = roundMorphology("erode", coreImage: "CIMorphologyMinimum", .least)
  static let dilateBox: FilterDescriptor = boxMorphology(
    "dilate_box", coreImage: "CIMorphologyRectangleMaximum", .greatest)
  static let erodeBox: FilterDescriptor = boxMorphology(
    "erode_box", coreImage: "CIMorphologyRectangleMinimum", .least)

  static let outline: FilterDescriptor = {
    let radius = discRadius(identity: nil)
    return FilterDescriptor(
      "outline", coreImage: "CIMorphologyGradient", displayName: "Morphological gradient",
      summary: "Draws edges as bands of light on black.",
      details: "Half the difference between `dilate` and `erode`, with the alpha of `dilate`.",
      example: "outline(2)", scaling: .harsh, parameters: [radius]
    ) { image, call in
      let high = Extremum.greatest.inDisc(of: image, radius: call[radius], edges: call.edges).premultiplied
      let low = Extremum.least.inDisc(of: image, radius: call[radius], edges: call.edges).premultiplied
      let alpha = image.layout.hasAlpha ? high.a : 1
      return ImageGraph(extent: image.extent, premultiplied: Pixel((high.rgb - low.rgb) * 0.5, alpha: alpha))
    }
  }()

  private static func discRadius(identity: Argument?) -> Parameter<Double> {
    .length(
      "radius", "The radius of the disc.", default: 3, identity: identity, limits: 0...2000, slider: 0...50,
      key: "inputRadius")
  }

  private static func roundMorphology(_ name: String, coreImage: String, _ extremum: Extremum)
    -> FilterDescriptor
  {
    let radius = discRadius(identity: 0)
    return FilterDescriptor(
      name, coreImage: coreImage, displayName: extremum.verb,
      summary: "Grows the \(extremum.winners) parts of the picture by a disc.",
      details: """
        Each channel becomes its \(extremum.rawValue) value over `x^2 + y^2 <= radius^2`. Above radius 24 the disc's edge \
        is right to about a pixel and 1% of the radius.
        """,
      example: "\(name)(4)", parameters: [radius]
    ) { image, call in
      extremum.inDisc(of: image, radius: call[radius], edges: call.edges)
    }
  }

  private static func boxMorphology(_ name: String, coreImage: String, _ extremum: Extremum)
    -> FilterDescriptor
  {
    func side(_ name: String, of side: ParameterType.Side, key: String) -> Parameter<Int> {
      Parameter.length(
        name, "The \(name) of the rectangle, rounded to an odd number.", default: 5, identity: 1,
        limits: 1...4001, slider: 1...49, of: side, key: key
      ).map { length, _ in Int(saturating: length / 2, rounding: .down) }
    }
    let across = side("width", of: .width, key: "inputWidth")
    let down = side("height", of: .height, key: "inputHeight")
    return FilterDescriptor(
      name, coreImage: coreImage, displayName: extremum.verb + " by a rectangle",
      summary: "Grows the \(extremum.winners) parts of the picture by a rectangle.",
      details: "Each channel becomes its \(extremum.rawValue) value in the rectangle around the pixel.",
      example: "\(name)(11, 5)", parameters: [across, down]
    ) { image, call in
      extremum.inRectangle(of: image, x: call[across], y: call[down], edges: call.edges)
    }
  }
}

extension Extremum {
  fileprivate var verb: String { self == .greatest ? "Dilate" : "Erode" }
  fileprivate var winners: String { self == .greatest ? "light and opaque" : "dark and transparent" }
}
