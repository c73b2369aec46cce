/// One of several parts of a batch. Which part has a picture depends only on its place inside DIR.
struct Shard: Equatable, Sendable {
  /// From 1.
  let number: Int
  let count: Int

  static let valueType = OptionType<Shard>(
    placeholder: "K/N", expectation: "K/N, such as 2/8, with K from 1 to N"
  ) { text in
    let parts = text.split(separator: "/", omittingEmptySubsequences: false)
    guard parts.count == 2, let number = Int(parts[0]), let count = Int(parts[1]) else { return nil }
    return number >= 1 && number <= count ? Shard(number: number, count: count) : nil
  }

  func contains(_ name: String) -> Bool { Digest.of(name) % UInt64(count) == UInt64(number - 1) }
}
