import ImgGraph

extension FilterDescriptor {
  /// Core Image's thirty ways to put the piped image on a background.
  static let coreImageComposites: [FilterDescriptor] = [
    compositing("Addition", .add, "Adds the light of two pictures."),
    compositing("Maximum", .maximum, "Keeps the greater of two pictures in every channel, alpha too."),
    compositing("Minimum", .minimum, "Keeps the lesser of two pictures in every channel, alpha too."),
    compositing("Multiply", .modulate, "Multiplies two pictures in every channel, alpha too."),
    compositing(
      "Source atop", .sourceAtop, "Puts the picture on the background, within the background's shape."),
    compositing("Source in", .sourceIn, "Keeps the picture where the background is opaque."),
    compositing("Source out", .sourceOut, "Keeps the picture where the background is transparent."),
    compositing("Source over", .sourceOver, "Puts the picture on the background."),
    blending(
      "Color", .color, "Takes hue and saturation from the picture, and luminosity from the background."),
    blending("Color burn", .colorBurn, "Darkens the background by raising its contrast."),
    blending(
      "Color dodge", .colorDodge, "Brightens the background by dividing it by the picture's negative."),
    blending("Darken", .darken, "Keeps the darker of the two in each channel."),
    blending("Difference", .difference, "Subtracts the darker of the two from the lighter."),
    blending("Divide", .divide, "Divides the background by the picture."),
    blending("Exclusion", .exclusion, "Inverts the background where the picture is light."),
    blending(
      "Hard light", .hardLight, "Multiplies where the picture is dark, and screens where it is light."),
    blending("Hue", .hue, "Takes hue from the picture, and the rest from the background."),
    blending("Lighten", .lighten, "Keeps the lighter of the two in each channel."),
    blending("Linear burn", .linearBurn, "Adds the two, and subtracts white."),
    blending("Linear dodge", .linearDodge, "Adds the two, up to white."),
    blending("Linear light", .linearLight, "Adds twice the picture to the background, and subtracts white."),
    blending(
      "Luminosity", .luminosity, "Takes luminosity from the picture, and the rest from the background."),
    blending("Multiply", .multiply, "Darkens the background by multiplying it by the picture."),
    blending("Overlay", .overlay, "Multiplies where the background is dark, and screens where it is light."),
    blending("Pin light", .pinLight, "Darkens where the picture is dark, and lightens where it is light."),
    blending(
      "Saturation", .saturation, "Takes saturation from the picture, and the rest from the background."),
    blending("Screen", .screen, "Brightens the background by multiplying the two negatives."),
    blending("Soft light", .softLight, "Gently darkens or lightens the background by the picture."),
    blending("Subtract", .subtract, "Subtracts the picture from the background."),
    blending("Vivid light", .vividLight, "Burns where the picture is dark, and dodges where it is light."),
  ]

  private static func compositing(_ title: String, _ operation: CompositeOperator, _ summary: String)
    -> FilterDescriptor
  {
    let isArithmetic = [.add, .maximum, .minimum, .modulate].contains(operation)
    let shape = "solid(teal) | mask(radial_gradient([white, white, black], radius: 55%))"
    let (top, background) =
      switch operation {
      case .sourceOver, .sourceAtop:
        ("mask(gradient([white, black])) | ", operation == .sourceOver ? "solid(teal)" : shape)
      default: ("", isArithmetic ? sampleBackground : shape)
      }
    return layering(title, "Compositing", mode: operation.rawValue, summary, top: top, background: background)
    {
      ImageGraph(
        extent: operation.extent(source: $0.extent, backdrop: $1.extent),
        premultiplied: operation.combined($0.premultiplied, with: $1.premultiplied))
    }
  }

  private static func blending(_ title: String, _ function: BlendFunction, _ summary: String)
    -> FilterDescriptor
  {
    layering(
      title, "Blend mode", mode: function.rawValue, summary, top: sampleBackground + " | ",
      // The saturation of a near grey changes a lot from pixel to pixel.
      background: "input", scaling: function == .saturation ? .fullSize : .smooth
    ) {
      ImageGraph(
        extent: $0.extent.union($1.extent),
        linear: BlendMode.mixing(function).blended($0.linear, onto: $1.linear))
    }
  }

  private static let sampleBackground: String = "gradient([#e85, #ccc, #48d])"

  private static func layering(
    _ title: String, _ kind: String, mode: String, _ summary: String, top: String, background: String,
    scaling: ScaleBehavior = .smooth,
    combine: @escaping @Sendable (_ source: ImageGraph, _ backdrop: ImageGraph) -> ImageGraph
  ) -> FilterDescriptor {
    let backdrop = Parameter.image("background", "The picture underneath.", key: "inputBackgroundImage")
    let words = (title + " " + kind).utf8.split(separator: 32).map { word in
      // Clearing this bit makes an ASCII letter a capital.
      String(decoding: word.prefix(1).map { $0 & ~32 } + word.dropFirst(), as: UTF8.self)
    }
    let name = "CI" + words.joined()
    let british = title.hasPrefix("Color") ? "Colour" + title.dropFirst(5) : title
    return FilterDescriptor(
      nil, coreImage: name, displayName: british + " " + kind.lowercased(), summary: summary,
      details: "Works in linear light with the piped image on top, unlike `blend`.",
      example: "\(top)\(name)(inputBackgroundImage: \(background))",
      nativeEquivalent: "blend(image, mode: \(mode))", scaling: scaling, parameters: [backdrop]
    ) { image, call in combine(image, call[backdrop]) }
  }
}
