import ImgDSL

/// Follows the renders that a front end asks for, and may stop them.
package protocol RenderSupervisor {
  var cancellation: Cancellation { get }
  /// Called on the caller's thread, with the share of the present render that is done.
  func progress(_ fraction: Double)
}
