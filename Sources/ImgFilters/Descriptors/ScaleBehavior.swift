/// What a filter makes of a shrunk picture, with its lengths scaled to match. Previews go by it.
package enum ScaleBehavior: Sendable {
  /// The same as shrinking its result, whatever the picture: it only scales or moves light.
  case linear
  /// About the same as shrinking its result, unless the picture is full of harsh detail.
  case smooth
  /// Something else, since it works on single pixels, magnifies, or turns small differences into large ones.
  case fullSize
  /// As `fullSize`, and it leaves fine detail of high contrast, which shrinking turns into greys.
  case harsh

  package var needsFullSize: Bool { self == .fullSize || self == .harsh }
}
