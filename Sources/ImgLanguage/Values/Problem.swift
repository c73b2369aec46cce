import ImgSystem

/// Why an operation on values failed. The evaluator adds the place.
struct Problem: Error {
  let message: String
  let hint: String?
  /// Whether it is about names, labels or types, and so is wrong even in code that never runs.
  let isStatic: Bool
  var remedy: Remedy?

  static let longList = Problem.value("this list holds more than the limit of 1,000,000 values")
  static let longText = Problem.value("this text is longer than the limit of 1 MB")

  static func type(_ message: String, hint: String? = nil) -> Problem {
    Problem(message: message, hint: hint, isStatic: true)
  }

  static func value(_ message: String, hint: String? = nil) -> Problem {
    Problem(message: message, hint: hint, isStatic: false)
  }
}
