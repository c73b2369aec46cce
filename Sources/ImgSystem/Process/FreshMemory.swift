import CSystem

extension UnsafeMutableRawPointer {
  /// Says that newly allocated memory is about to be filled, which spares most of its page faults.
  package func prepareToFill(byteCount: Int) { imgdsl_prepare_memory(self, byteCount) }
}
