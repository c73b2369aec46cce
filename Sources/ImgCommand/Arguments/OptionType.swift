import ImgDSL
import ImgSystem

/// How to read an option's value, and how to describe it when that fails.
struct OptionType<Value>: Sendable {
  let placeholder: String
  /// Completes "--option takes ...".
  let expectation: String
  var completion: Completion = .nothing
  let parse: @Sendable (String) -> Value?

  var argument: OptionDescription.Argument {
    OptionDescription.Argument(
      placeholder: placeholder, expectation: expectation, completion: completion,
      accepts: { [parse] in parse($0) != nil })
  }
}

extension OptionType where Value: Sendable {
  /// One of a few words, in any case.
  static func choice(_ choices: [(word: String, value: Value)], placeholder: String? = nil) -> Self {
    let words = choices.map(\.word)
    return Self(
      placeholder: placeholder ?? words.joined(separator: "|"), expectation: words.listed(with: "or"),
      completion: .words { words }, parse: { text in choices.first { $0.word == text.lowercased() }?.value })
  }
}

extension OptionType where Value: Sendable & CaseIterable & RawRepresentable<String> {
  /// A case of an enumeration, spelled as its raw value.
  static var cases: Self { choice(Value.allCases.map { ($0.rawValue, $0) }) }
}

extension OptionType<String> {
  static func text(_ placeholder: String) -> Self {
    Self(placeholder: placeholder, expectation: "text") { $0 }
  }

  static func path(_ placeholder: String, _ completion: Completion = .file) -> Self {
    Self(placeholder: placeholder, expectation: "a path", completion: completion) { $0.isEmpty ? nil : $0 }
  }
}

extension OptionType<Int> {
  static func integer(in range: ClosedRange<Int>) -> Self {
    Self(placeholder: "N", expectation: "a whole number from \(range.lowerBound) to \(range.upperBound)") {
      Int($0).flatMap { range.contains($0) ? $0 : nil }
    }
  }

  /// Bytes, with K, M, G and T as powers of 1024. `512M`, `512MB` and `512MiB` are the same.
  static var byteCount: Self {
    Self(placeholder: "SIZE", expectation: "a size such as 512M or 2G") { text in
      var text = text.lowercased()[...]
      if text.hasSuffix("b") { text.removeLast(text.hasSuffix("ib") ? 2 : 1) }
      return scaledCount(text, base: 1024)
    }
  }

  /// Pixels, with K, M, G and T as powers of 1000.
  static var pixelCount: Self {
    Self(placeholder: "N", expectation: "a count such as 5000000, 50M or 2G") {
      scaledCount($0.lowercased()[...], base: 1000)
    }
  }

  private static func scaledCount(_ text: Substring, base: Double) -> Int? {
    let power = ["k", "m", "g", "t"].firstIndex(of: text.suffix(1)).map { $0 + 1 } ?? 0
    guard let number = decimalNumber(power == 0 ? text : text.dropLast()) else { return nil }
    let count = (0..<power).reduce(number) { product, _ in product * base }
    return (1...1e18).contains(count) ? Int(count) : nil
  }
}

extension OptionType<Double> {
  static func number(in range: ClosedRange<Double>) -> Self {
    let limits = "\(range.lowerBound.recipeText) to \(range.upperBound.recipeText)"
    return Self(placeholder: "N", expectation: "a number from \(limits)") {
      decimalNumber($0[...]).flatMap { range.contains($0) ? $0 : nil }
    }
  }
}

extension OptionType<(width: Int, height: Int)> {
  static var dimensions: Self {
    let sides = 1...Build.maximumSide
    return Self(
      placeholder: "WxH", expectation: "a size such as 800x600, with sides up to \(sides.upperBound)"
    ) {
      let parts = $0.lowercased().split(separator: "x", omittingEmptySubsequences: false)
      guard parts.count == 2, let width = Int(parts[0]), let height = Int(parts[1]) else { return nil }
      return sides.contains(width) && sides.contains(height) ? (width, height) : nil
    }
  }
}

extension OptionType<(name: String, value: String)> {
  /// `NAME=VALUE`, split at the first `=`.
  static func assignment(to valuePlaceholder: String) -> Self {
    Self(placeholder: "NAME=\(valuePlaceholder)", expectation: "NAME=\(valuePlaceholder)") { text in
      let parts = text.utf8.split(
        separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
      guard parts.count == 2, !parts[0].isEmpty else { return nil }
      return (String(decoding: parts[0], as: UTF8.self), String(decoding: parts[1], as: UTF8.self))
    }
  }
}

/// `Double(_:)` alone would also take `nan`, `inf` and hexadecimal.
private func decimalNumber(_ text: Substring) -> Double? {
  text.allSatisfy { "0123456789.-+e".contains($0) } ? Double(text) : nil
}
