extension FilterDescriptor {
  static let gradients: [FilterDescriptor] = [
    gradient, coreImageLinearGradient, smoothGradient, radialGradient, coreImageRadialGradient, softSpot,
    colorWheel, distanceField, signedDistanceField,
  ]
}
