/// An `output` as it is written.
package struct DeclaredOutput: Sendable {
  /// Nil if it is worked out.
  package let name: String?
  /// Nil if the text alone does not tell.
  package let type: ValueType?
  /// If so, a picture may have it several times, or not at all.
  package let isInLoop: Bool
  package let setsFormat: Bool
}
