extension FilterDescriptor {
  static let stylizers: [FilterDescriptor] =
    [
      pixellate, hexagons, crystallize, pointillize, grain, bloom, gloom, shadowsHighlights, tiltShift,
      spotlight,
      comic, sketch, woodcut, spotColor, edges, canny, sobel, gabor, heightField, shade, mixWith, convolve,
      sampleNearest,
    ] + coreImageConvolutions + maskedBlends
}
