/// One of several parts of a batch. Which part has a picture depends only on its place inside DIR.
package struct Shard: Equatable, Sendable {
  let number: Int
  let count: Int

  /// Nil unless `number` is from 1 to `count`.
  package init?(number: Int, count: Int) {
    guard number >= 1, number <= count else { return nil }
    (self.number, self.count) = (number, count)
  }

  func contains(_ name: String) -> Bool { Digest.of(name) % UInt64(count) == UInt64(number - 1) }
}
