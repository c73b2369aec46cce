/// How the process ends.
package enum ExitCode: Int32, CaseIterable, Comparable, Sendable {
  case success = 0
  case failure = 1
  case usage = 2

  package var summary: String {
    switch self {
    case .success: "Success"
    case .failure: "A file, a render or a comparison failed"
    case .usage: "The command line or the recipe is wrong"
    }
  }

  /// A command that goes on after errors ends with the greatest of their statuses.
  package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}
