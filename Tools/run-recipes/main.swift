// Applies recipes to one picture, and writes each result beside its recipe as RECIPE.png, in 16 bits.
// It stands in for the command in a cross-build, which has no Foundation.
// usage: run-recipes PICTURE RECIPE...
import ImgDSL

let context = RenderContext(cacheLimit: 0)
let picture = try Image(contentsOf: CommandLine.arguments[1])
for path in CommandLine.arguments.dropFirst(2) {
  do {
    try context.write(
      picture.applying(Recipe(contentsOf: path)), to: path + ".png", options: WriteOptions(depth: .uint16))
  } catch {
    print("\(path): \(error.message)")
  }
}
