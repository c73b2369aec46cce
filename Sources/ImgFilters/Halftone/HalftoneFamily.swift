extension FilterDescriptor {
  static let halftones: [FilterDescriptor] = [halftone, dotScreen, lineScreen, hatchedScreen, circularScreen]
}
