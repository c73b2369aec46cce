extension FilterDescriptor {
  static let composites: [FilterDescriptor] =
    [blend, mask, masked, chromaKey, opacity, flatten, roundCorners, shadow, stroke] + coreImageComposites
}
