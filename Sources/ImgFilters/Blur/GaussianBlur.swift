import ImgGraph

extension FilterDescriptor {
  static let blur: FilterDescriptor = {
    let radius = Parameter.length(
      "radius", "The sigma of the Gaussian.", default: 10, identity: 0, slider: 0...100, key: "inputRadius")
    return FilterDescriptor(
      "blur", coreImage: "CIGaussianBlur", displayName: "Gaussian blur",
      summary: "Spreads each pixel's light in a soft bell shape.",
      details: "A wide blur costs no more than a narrow one, and stays within 55 dB of the exact Gaussian.",
      example: "blur(6)", scaling: .linear, synonyms: ["gaussian", "gaussian_blur"], parameters: [radius]
    ) { image, call in
      image.blurred(sigma: call[radius], edges: call.edges)
    }
  }()
}
