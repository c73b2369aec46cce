import ImgFilters
import ImgLanguage
import ImgSyntax
import Testing

/// A picture of 200 x 100 pixels that costs nothing.
let picture: ImageGraph = noise(width: 200, height: 100)

func noise(width: Int, height: Int, seed: Int = 0) -> ImageGraph {
  let channels = (0..<3).map { Scalar.random(at: .current, seed: Scalar(3 * seed + $0)) }
  return ImageGraph(
    extent: PixelRect(width: width, height: height), encoded: Pixel(RGB(components: channels)))
}

/// Recipes by path, and a picture of 40 x 20 pixels under every path that ends in `logo.png`.
struct MemoryFiles: EvaluationHost {
  var recipes: [String: String] = [:]
  var previewScale: Double = 1

  func contents(ofRecipeAt path: String) throws -> [UInt8] {
    guard let text = recipes[identity(ofRecipeAt: path)] else { throw FilterError("there is no such file") }
    return Array(text.utf8)
  }

  func identity(ofRecipeAt path: String) -> String {
    path.split(separator: "/").reduce(into: [Substring]()) { parts, part in
      if part == ".." { _ = parts.popLast() } else if part != "." { parts.append(part) }
    }.joined(separator: "/")
  }

  func image(at path: String, frame: Int?) throws -> ImageGraph {
    guard path.hasSuffix("logo.png") else { throw FilterError("\(path): there is no such file") }
    return noise(width: 40, height: 20, seed: 1)
  }

  func lookupTable(at path: String) throws -> ColorLookupTable {
    throw FilterError("\(path): there is no such file")
  }
}

func compile(_ text: String, name: String = "t.fx", files: MemoryFiles = MemoryFiles()) throws(RecipeError)
  -> CheckedRecipe
{
  try CheckedRecipe(SourceFile(name: name, text: text), host: files)
}

func evaluate(
  _ text: String, on input: ImageGraph = picture, set: [String: String] = [:],
  files: MemoryFiles = MemoryFiles()
) throws(RecipeError) -> Evaluation {
  try compile(text, files: files).evaluate(
    input: input, overrides: set.mapValues(Override.text), host: files)
}

/// The messages of a recipe's errors.
func errors(_ text: String, set: [String: String] = [:], files: MemoryFiles = MemoryFiles()) -> [String] {
  do {
    _ = try evaluate(text, set: set, files: files)
    return []
  } catch {
    return error.diagnostics.map(\.message)
  }
}

/// Checks that two recipes build the very same graph.
func expectSame(
  _ text: String, _ plain: String, set: [String: String] = [:], files: MemoryFiles = MemoryFiles(),
  sourceLocation: Testing.SourceLocation = #_sourceLocation
) throws {
  let (first, second) = (try evaluate(text, set: set, files: files), try evaluate(plain))
  #expect(first.image.fingerprint == second.image.fingerprint, "\(text)", sourceLocation: sourceLocation)
}
