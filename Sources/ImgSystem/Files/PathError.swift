/// Something that could not be done to a file or a folder.
package struct PathError: Error, Equatable, CustomStringConvertible {
  package let path: String
  /// Such as "cannot write it".
  package let problem: String
  package let cause: SystemError?

  package init(_ path: String, _ problem: String, _ cause: SystemError? = nil) {
    (self.path, self.problem, self.cause) = (path, problem, cause)
  }

  package var description: String { "\(path): \(problem)" + (cause.map { ": \($0)" } ?? "") }
}
