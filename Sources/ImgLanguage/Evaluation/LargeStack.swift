import ImgSystem

/// Runs the evaluator on a thread of its own, since the caller's stack may be small.
enum LargeStack {
  /// Address space only: pages are touched as the recursion reaches them.
  private static let bytes = 48 << 20

  /// Returns once the work is done, or false at once if no thread could be made.
  static func run(_ body: @escaping () -> Void) -> Bool {
    SystemThread.run(stackBytes: bytes, body)
  }
}
