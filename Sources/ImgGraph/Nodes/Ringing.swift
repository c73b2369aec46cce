/// What becomes of the dark line that a sharp filter draws beside a bright edge. In linear light a small share of
/// the bright side is more than all of the dark side, so the line turns black.
package enum Ringing: String, CaseIterable, Sendable {
  /// The line stays about as faint as it would on encoded values. Other pixels do not change.
  case limited
  /// The filter's own result.
  case full

  package var cubic: Interpolation { self == .full ? .cubic : .limitedCubic }
}
