/// An algorithm written as ordinary loops, for what the kernel language cannot say.
///
/// A pixel's value must not depend on the rectangle that it is computed in, unless ``cell`` fixes that.
package protocol Procedure: Sendable {
  /// What `imgdsl explain` calls it. No two procedures share a name.
  var name: String { get }

  /// Covers every setting that changes the pixels.
  var fingerprint: Fingerprint { get }

  /// If set, the procedure is only asked for this rectangle and its copies on a grid, each whole.
  /// The whole extent makes it run once, which suits algorithms that are not local.
  var cell: PixelRect? { get }

  /// The memory that its settings hold, if that can be much.
  var byteCount: Int { get }

  /// What it needs of an input to compute `rect`.
  func region(ofInput input: Int, for rect: PixelRect) -> PixelRect

  /// Writes every sample of `output`. Each input covers exactly its region.
  func compute(_ output: Planes, from inputs: [Planes])
}

extension Procedure {
  package var cell: PixelRect? { nil }
  package var byteCount: Int { 0 }
}
