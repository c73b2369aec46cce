import CSystem

extension UnsafeMutableRawPointer {
  /// Says that newly allocated memory is about to be filled, which spares most of its page faults.
  package func prepareToFill(byteCount: Int) {
    if byteCount >= 8 << 20 {
      preferHugePages(byteCount: byteCount)
    } else if byteCount >= 64 << 10 {
      imgdsl_populate_memory(self, byteCount)
    }
  }

  package func preferHugePages(byteCount: Int) { imgdsl_prefer_huge_pages(self, byteCount) }
}
