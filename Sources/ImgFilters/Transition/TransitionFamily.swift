extension FilterDescriptor {
  static let transitions: [FilterDescriptor] = [
    dissolve, swipe, barsSwipe, copyMachine, flash, modWipe, disintegrate, ripple, accordion, pageCurl,
    pageTurn,
  ]
}
