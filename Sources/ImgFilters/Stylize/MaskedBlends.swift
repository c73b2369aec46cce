import ImgGraph

extension FilterDescriptor {
  static let maskedBlends: [FilterDescriptor] =
    [blendMask]
    + [("Alpha", MaskChannel.alpha), ("Red", .red), ("Blue", .blue)].map { word, channel in
      FilterDescriptor(
        nil, coreImage: "CIBlendWith\(word)Mask", displayName: "Blend by a mask's \(channel.rawValue)",
        summary: "Shows the picture where a mask's \(channel.rawValue) is 1, and a background where it is 0.",
        example: """
          CIBlendWith\(word)Mask(inputBackgroundImage: grayscale, \
          inputMaskImage: map([x / width, 0, y / height, \(channel == .alpha ? "1 - x / width" : "1")]))
          """,
        nativeEquivalent: "blend_mask(mask, background, channel: \(channel.rawValue))",
        parameters: [blendingMask, blendingBackground]
      ) { image, call in
        call.mixed(image, by: call.level(of: call[blendingMask], in: channel))
      }
    }

  static let mixWith: FilterDescriptor = {
    let amount = Parameter.number(
      "amount", "The share of this picture. The rest is the background.", default: 0.5, identity: 1,
      limits: -100...100, slider: 0...1, key: "inputAmount")
    return FilterDescriptor(
      "mix_with", coreImage: "CIMix", displayName: "Mix", summary: "Mixes the picture with a background.",
      details: "The mix is of linear light. An amount above 1 moves the picture away from the background.",
      example: "mix_with(flip(horizontal), 0.6)", scaling: .smooth, parameters: [blendingBackground, amount]
    ) { image, call in
      let mixed = call.mixed(image, by: Scalar(call[amount]))
      return (0...1).contains(call[amount])
        ? mixed : mixed.mapPixels(as: .premultiplied) { $0.withBoundedAlpha }
    }
  }()

  private static let blendingMask = Parameter.image(
    "mask", "White where the picture shows, and black where the background does.", key: "inputMaskImage")

  fileprivate static let blendingBackground = Parameter.image(
    "background", "The other picture. Without one, transparency.", key: "inputBackgroundImage"
  ).optional

  private static let blendMask: FilterDescriptor = {
    let channel = Parameter<MaskChannel>.choice("channel", "What is read from the mask.", default: .luma)
    return FilterDescriptor(
      "blend_mask", coreImage: "CIBlendWithMask", displayName: "Blend by a mask",
      summary: "Shows the picture where a mask is white, and a background where it is black.",
      details: """
        The mix is of linear light, and the three top left corners lie together. A mid-grey in the mask gives \
        half of each. `CIBlendWithMask` reads the mask's green in linear light.
        """,
      example: "blend_mask(map(smoothstep(0.3, 0.7, x / width)), grayscale)",
      scaling: .smooth, parameters: [blendingMask, blendingBackground, channel]
    ) { image, call in
      call.mixed(
        image, by: call.level(of: call[blendingMask], in: call.spelling == .native ? call[channel] : .green))
    }
  }()
}

extension Call {
  fileprivate func mixed(_ image: ImageGraph, by share: Scalar) -> ImageGraph {
    let background = laidOverFrame(self[FilterDescriptor.blendingBackground] ?? .empty)
    return ImageGraph(
      extent: spelling == .native ? frame : image.extent.union(background.extent),
      premultiplied: mix(background.premultiplied, image.premultiplied, share))
  }
}
