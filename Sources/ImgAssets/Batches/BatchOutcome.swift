import ImgDSL
import ImgSystem

/// What became of one input of a batch.
package struct BatchOutcome {
  package enum Status: String, CaseIterable, Sendable {
    case written, unchanged, failed
    /// A dry run would have written it.
    case pending
  }

  package struct File: Sendable {
    /// The name of an `output`, or nil for the recipe's result.
    package let output: String?
    /// Inside DIR. Nil if the input failed before any path was known.
    package let path: String?
    package var status: Status
    package internal(set) var format: String?
    package internal(set) var size: (width: Int, height: Int)?
    package internal(set) var byteCount: Int?
    package internal(set) var frameCount: Int?
    /// The earlier output that it is a copy of, if it was written without a render.
    package internal(set) var copiedFrom: String?
  }

  package let input: String
  /// Of the input, upright. Nil if it was passed over or could not be evaluated.
  package internal(set) var size: (width: Int, height: Int)?
  package internal(set) var files: [File] = []
  package internal(set) var values: [String: PlainValue] = [:]
  package internal(set) var error: ImageError?
  /// What is doubtful in the recipe, for this picture.
  package internal(set) var diagnostics: [Recipe.Diagnostic] = []
  /// About the picture and the files that the recipe loaded.
  package internal(set) var warnings: [String] = []
  /// What was lost on the way into the formats.
  package internal(set) var notes: [(message: String, remedy: Remedy?)] = []
  package internal(set) var measurementCount: Int = 0
  package internal(set) var decodedRows: Int = 0

  /// - Parameter byteCounts: For each product, the size of its file if that is up to date.
  mutating func describe(_ yield: Yield, byteCounts: [Int?]) {
    (size, values) = ((yield.width, yield.height), yield.values ?? [:])
    files = zip(yield.products, byteCounts).map { product, byteCount in
      File(
        output: product.output, path: product.path, status: byteCount == nil ? .pending : .unchanged,
        format: product.format, size: (product.width, product.height), byteCount: byteCount,
        frameCount: product.frames ?? 1)
    }
  }
}
