extension FilterDescriptor {
  static let colorEffects: [FilterDescriptor] = [
    sepia, monochrome, grayscale, invert, posterize, quantize, dither, duotone, splitTone, gradientMap,
    thermal, xRay, vignette,
    spotVignette, lut, colorCube, colorCubeWithColorSpace, colorCubesMixedWithMask, colorCurves, palettize,
    paletteCentroids, enhanceDocument, maskToAlpha, maximumComponent, minimumComponent, rgbToLab, labToRGB,
    deltaE,
  ]
}
