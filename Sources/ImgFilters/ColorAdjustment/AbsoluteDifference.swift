import ImgGraph

extension FilterDescriptor {
  static let absoluteDifference: FilterDescriptor = {
    let other = Parameter.comparedImage
    return FilterDescriptor(
      "absolute_difference", coreImage: "CIColorAbsoluteDifference", displayName: "Absolute difference",
      summary: "Shows how much each channel differs between two pictures.",
      details: """
        `abs(a - b)` on sRGB-encoded values, with the alpha of the piped image. `CIColorAbsoluteDifference` \
        subtracts linear light.
        """,
      example: "absolute_difference(blur(2%)) | brightness(3)", parameters: [other]
    ) { image, call in
      image.mapColors(as: call.toneForm) {
        abs($0 - call.laidOverFrame(call[other]).pixel(as: call.toneForm).rgb)
      }
    }
  }()
}

extension Parameter<ImageGraph> {
  static var comparedImage: Self { image("image", "The picture to compare with.", key: "inputImage2") }
}
