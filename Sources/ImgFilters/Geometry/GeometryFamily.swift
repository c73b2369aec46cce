extension FilterDescriptor {
  static let geometries: [FilterDescriptor] =
    [
      resize, lanczosScale, bicubicScale, scaleMaximum, upsample, guided, crop, coreImageCrop, trim, pad,
      rotate,
      flip, translate, straighten, transform, perspective, perspectiveWithExtent, rectify, tilt, keystone,
    ] + coreImageKeystones
}
