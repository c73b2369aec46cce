/// How large a recipe may be. Each limit has an error that names it.
package enum SyntaxLimits {
  /// A reader needs one byte more than this to have a longer file refused.
  package static let sourceBytes: Int = 1 << 20
  package static let nesting: Int = 200
  /// Text within the `\(...)` of text.
  package static let textNesting: Int = 8
  /// A name is hashed at every use, so its length bounds the time of an evaluation step.
  package static let nameBytes: Int = 1000
  /// More errors than this help nobody, and a megabyte of noise would take long to report.
  package static let diagnostics: Int = 500
  package static let languageVersion: Int = 1
}
