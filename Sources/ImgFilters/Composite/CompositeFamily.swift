extension FilterDescriptor {
  static let composites: [FilterDescriptor] =
    [blend, mask, opacity, flatten, roundCorners, shadow] + coreImageComposites
}
