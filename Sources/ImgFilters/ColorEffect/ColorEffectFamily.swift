extension FilterDescriptor {
  static let colorEffects: [FilterDescriptor] = [
    sepia, monochrome, grayscale, invert, posterize, dither, duotone, gradientMap, thermal, xRay, vignette,
    spotVignette, lut, colorCube, colorCubeWithColorSpace, colorCubesMixedWithMask, colorCurves, palettize,
    paletteCentroids, enhanceDocument, maskToAlpha, maximumComponent, minimumComponent, rgbToLab, labToRGB,
    deltaE,
  ]
}
