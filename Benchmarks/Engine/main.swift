// Times the engine alone, from pixels in memory to pixels in memory, and prints the median in seconds.
// usage: EngineBenchmark RECIPE PICTURE RESULT
import ImgDSL

let arguments: [String] = CommandLine.arguments
let context = RenderContext(cacheLimit: 0)
let input = Image(try context.render(Image(contentsOf: arguments[2]), channels: .rgb))
let recipe = try Recipe(arguments[1])
let times: [Duration] = try (0..<5).map { _ in
  try ContinuousClock().measure { _ = try context.render(input.applying(recipe), channels: .rgb) }
}
try context.write(input.applying(recipe), to: arguments[3])
print(times.sorted()[times.count / 2] / .seconds(1))
