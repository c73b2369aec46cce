import ImgGraph

extension FilterDescriptor {
  static let rgbToLab = FilterDescriptor(
    "rgb_to_lab", coreImage: "CIConvertRGBtoLab", displayName: "RGB to Lab",
    summary: "Puts CIELAB's lightness, a and b in the red, green and blue channels.",
    details: """
      The white is D65. Natively the three are `L / 100`, `a / 256 + 0.5` and `b / 256 + 0.5`, as `map`, \
      `curves` and the file see them. In Core Image they stand as linear light.
      """,
    example: "rgb_to_lab", scaling: .harsh, parameters: [labNormalization]
  ) { image, call in
    var lab = Lab.converted(fromLinear: image.linear.rgb)
    if isLabNormalized(call) { lab = (lab - labOrigin) / labRange }
    return ImageGraph(extent: image.extent, pixel: Pixel(lab, alpha: image.linear.a), form: call.toneForm)
  }

  static let labToRGB = FilterDescriptor(
    "lab_to_rgb", coreImage: "CIConvertLabToRGB", displayName: "Lab to RGB", summary: "Undoes `rgb_to_lab`.",
    example: "rgb_to_lab | curves(green: [0.7, 0.3]) | lab_to_rgb", scaling: .smooth,
    parameters: [labNormalization]
  ) { image, call in
    let pixel = image.pixel(as: call.toneForm)
    let lab = isLabNormalized(call) ? pixel.rgb * labRange + labOrigin : pixel.rgb
    return ImageGraph(extent: image.extent, linear: Pixel(Lab.linear(from: lab), alpha: pixel.a))
  }

  static let deltaE: FilterDescriptor = {
    let other = Parameter.comparedImage
    return FilterDescriptor(
      "delta_e", coreImage: "CILabDeltaE", displayName: "Colour difference",
      summary: "Shows how different two pictures look at each pixel.",
      details: """
        CIE 1994's ΔE from the piped image, with both pictures on black. About 2 can just be seen. Natively a \
        ΔE of 100 is white; `CILabDeltaE` gives the number itself as linear light.
        """,
      example: "delta_e(posterize(4)) | brightness(4)", parameters: [other]
    ) { image, call in
      let colors = [image, call.laidOverFrame(call[other])].map {
        Lab.converted(fromLinear: $0.premultiplied.rgb)
      }
      let difference = Lab.difference(of: colors[1], from: colors[0]) * (call.spelling == .native ? 0.01 : 1)
      return ImageGraph(extent: image.extent, pixel: Pixel(RGB(gray: difference)), form: call.toneForm)
    }
  }()

  private static let labOrigin = RGB(0, -128, -128)
  private static let labRange = RGB(100, 256, 256)

  private static let labNormalization: Parameter<Bool> = Parameter.boolean(
    "normalize", "Whether lightness, from 0 to 100, and a and b, from -128 to 128, are scaled to 0 to 1.",
    default: false, key: "inputNormalize"
  ).coreImageOnly

  private static func isLabNormalized(_ call: Call) -> Bool {
    call.spelling == .native || call[labNormalization]
  }
}
