/// The eight ways to turn and mirror a picture, numbered as in EXIF. Each names what makes it upright.
package enum Orientation: Int, CaseIterable, Sendable {
  case upright = 1
  case flipHorizontal
  case rotate180
  case flipVertical
  case transpose
  case rotateClockwise
  case transverse
  case rotateAnticlockwise

  /// Whether rows become columns. This happens before any mirroring.
  package var swapsAxes: Bool { rawValue >= 5 }
  package var mirrorsX: Bool {
    self == .flipHorizontal || self == .rotate180 || self == .rotateClockwise || self == .transverse
  }
  package var mirrorsY: Bool {
    self == .flipVertical || self == .rotate180 || self == .transverse || self == .rotateAnticlockwise
  }
}
