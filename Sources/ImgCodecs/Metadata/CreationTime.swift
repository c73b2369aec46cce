/// A PNG's "Creation Time" as EXIF has it. The text may be in EXIF's form, ISO 8601's or that of e-mail.
struct CreationTime {
  private static let months: [String] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
  ]

  /// For the EXIF directory.
  let fields: [Int: TagDirectory.Field]

  init?(_ text: String) {
    let text = text.prefix(100).lowercased()
    let words = text.split { !$0.isLetter }
    var numbers = text.split { !$0.isNumber }.compactMap { Int($0) }
    if let month = Self.months.firstIndex(where: { name in words.contains { $0.hasPrefix(name) } }) {
      // The day comes first among the numbers, and the year before or after the time.
      guard let year = numbers.firstIndex(where: { $0 > 1000 }) else { return nil }
      numbers = [numbers.remove(at: year), month + 1] + numbers
    }
    // A zone's hours must not pass for missing seconds.
    let clock = text.drop { $0 != ":" }
    let zone = clock.lastIndex { $0 == "+" || $0 == "-" }.map { clock[$0...] }
    let zoneParts = zone?.split { !$0.isNumber } ?? []
    numbers = numbers.dropLast(zoneParts.count) + [0, 0, 0]
    guard numbers.count >= 6 else { return nil }
    if words.contains("pm"), numbers[3] < 12 { numbers[3] += 12 }
    if words.contains("am"), numbers[3] == 12 { numbers[3] = 0 }
    let limits = [1000...9999, 1...12, 1...31, 0...23, 0...59, 0...60]
    guard zip(limits, numbers).allSatisfy({ $0.contains($1) }) else { return nil }
    let parts = numbers.prefix(6).map { ($0 < 10 ? "0" : "") + String($0) }
    var fields = [
      Tag.captureTime: TagDirectory.Field.text(
        parts[..<3].joined(separator: ":") + " " + parts[3...].joined(separator: ":"))
    ]
    let digits = String(zoneParts.joined())
    if let sign = zone?.first, digits.count == 4, digits.allSatisfy(\.isASCII) {
      fields[Tag.captureTimeOffset] = .text(
        "\(sign)\(String(digits.prefix(2))):\(String(digits.dropFirst(2)))")
    } else if words.contains(where: { ["z", "gmt", "utc"].contains($0) }), zone == nil {
      fields[Tag.captureTimeOffset] = .text("+00:00")
    }
    self.fields = fields
  }
}
