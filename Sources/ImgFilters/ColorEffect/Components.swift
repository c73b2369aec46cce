import ImgGraph

extension FilterDescriptor {
  static let maximumComponent = FilterDescriptor(
    "max_component", coreImage: "CIMaximumComponent", displayName: "Maximum component",
    summary: "Makes a grey of the greatest of red, green and blue.", example: "max_component",
    scaling: .smooth
  ) { image, _ in
    image.mapColors(as: .linear) { RGB(gray: $0.maximum) }
  }

  static let minimumComponent = FilterDescriptor(
    "min_component", coreImage: "CIMinimumComponent", displayName: "Minimum component",
    summary: "Makes a grey of the least of red, green and blue.", example: "min_component", scaling: .smooth
  ) { image, _ in
    image.mapColors(as: .linear) { RGB(gray: $0.minimum) }
  }

  static let maskToAlpha = FilterDescriptor(
    "mask_to_alpha", coreImage: "CIMaskToAlpha", displayName: "Mask to alpha",
    summary: "Makes the picture white, and as opaque as it was light.",
    details: "Multiplies alpha by the luma of sRGB-encoded values, and in `CIMaskToAlpha` of linear light.",
    example: "mask_to_alpha | flatten(navy)", scaling: .smooth
  ) { image, call in
    image.mapPixels(as: call.toneForm) { Pixel(RGB(gray: 1), alpha: clamp($0.rgb.luma) * $0.a) }
  }
}
