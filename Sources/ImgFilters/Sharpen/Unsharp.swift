import ImgGraph

extension FilterDescriptor {
  static let unsharp: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The size of the detail to strengthen, as the sigma of a blur.", default: 2.5, identity: 0,
      slider: 0...50, key: "inputRadius")
    let intensity = Parameter.number(
      "intensity", "How much of that detail to add.", default: 0.5, identity: 0, limits: 0...100,
      slider: 0...3,
      key: "inputIntensity")
    return FilterDescriptor(
      "unsharp", coreImage: "CIUnsharpMask", displayName: "Unsharp mask",
      summary: "Sharpens by adding the difference from a blurred copy.",
      details: "`in + intensity * (in - blur(radius))`, in linear light. Alpha stays from 0 to 1.",
      example: "unsharp(2.5, 1.5)", parameters: [radius, intensity]
    ) { image, call in
      let soft = image.blurred(sigma: call[radius], edges: call.edges).premultiplied
      return image.mapPixels(as: .premultiplied) { pixel in
        ((pixel - soft) * Scalar(call[intensity]) + pixel).withBoundedAlpha
      }
    }
  }()
}
