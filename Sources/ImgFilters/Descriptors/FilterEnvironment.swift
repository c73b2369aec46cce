import ImgGraph

/// What filters need from outside the graph. Paths are as the recipe wrote them.
package protocol FilterEnvironment {
  /// - Parameter frame: Nil leaves the choice, if the file has several, to the environment.
  func image(at path: String, frame: Int?) throws -> ImageGraph
  func lookupTable(at path: String) throws -> ColorLookupTable

  /// Where another file, such as a font, really is. It counts as read by the recipe.
  func resolvedPath(_ path: String) throws -> String

  /// Computes a small image, such as a reduction's result, for a step whose size depends on pixels. They come as
  /// linear light with straight alpha, in rows from the top. Nil where the pictures are only stand-ins.
  func pixels(of image: ImageGraph) throws -> [SIMD4<Float>]?

  /// Tells the user something that is not an error.
  func note(_ message: String)

  /// Tells the user that an argument is valid, but probably not what was meant.
  func warn(_ doubt: FilterError)
  /// The most pixels that a step's result may have.
  var maximumPixels: Int { get }

  /// Where filters keep what is expensive to make again. Nil if nothing is kept.
  var memo: FilterMemo? { get }
}

extension FilterEnvironment {
  package func resolvedPath(_ path: String) throws -> String { path }
  package func note(_ message: String) {}
  package func warn(_ doubt: FilterError) {}
  package var maximumPixels: Int { 1_000_000_000 }
  package var memo: FilterMemo? { nil }

  package func pixels(of image: ImageGraph) throws -> [SIMD4<Float>]? {
    throw FilterError("this step measures pixels, which cannot be computed here")
  }
}

/// An environment in which no file can be read.
package struct SealedEnvironment: FilterEnvironment {
  package init() {}

  package func image(at path: String, frame: Int?) throws -> ImageGraph { throw refusal(path) }
  package func lookupTable(at path: String) throws -> ColorLookupTable { throw refusal(path) }
  package func resolvedPath(_ path: String) throws -> String { throw refusal(path) }

  private func refusal(_ path: String) -> FilterError { FilterError("\(path.quoted) cannot be read here") }
}
