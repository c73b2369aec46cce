import ImgGraph

extension FilterDescriptor {
  static let sampleNearest = FilterDescriptor(
    nil, coreImage: "CISampleNearest", displayName: "Sample nearest",
    summary: "Makes the next transform or distortion copy pixels, and not interpolate them.",
    details: """
      Crops, whole-pixel moves and colour filters may come between. Scaling filters keep to their own kernels. \
      Core Image's barcodes are marked so already.
      """,
    example: "resize(30) | CISampleNearest | CIAffineTransform(inputTransform: [16, 0, 0, 16, 0, 0])",
    nativeEquivalent: "resize(width, height, kernel: nearest)"
  ) { image, _ in
    var marked = image
    marked.samplesNearest = true
    return marked
  }
}
