extension FilterDescriptor {
  static let distortions: [FilterDescriptor] = [
    lens, bump, linearBump, pinch, hole, twirl, vortex, circleSplash, lightTunnel, circularWrap, droste,
    lozengeLens,
    torusLens, displace, glass, nineSlice, nineTile, stretchCrop,
  ]
}
